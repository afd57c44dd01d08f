/**
 * The open project's class list as a table. mazepress reads whatever is pasted or dropped. The first edit writes the
 * table into a file of its own, which takes the place of the list that it came from.
 */
import { computed, effect, signal } from "@preact/signals";
import { cancelBuild, rebuild, state } from "../building";
import { run } from "../engine/engine";
import type { ClassList, ClassRow, Question } from "../engine/protocol";
import { Refusal } from "../notice";
import { asCsv } from "./classRows";
import { isMapping, type Mapping, type Value, valueAt } from "./config";
import { set } from "./editing";
import { addFile, without } from "./files";
import { inherited } from "./inherited";
import { EXAMPLE_NAMES } from "./privacy";
import { get, openProject, project } from "./state";

export const ROSTER = ["roster"];
const TABLE_FILE = "class-list.csv";
const PASTED_FILE = "pasted.txt";
const EMPTY: ClassList = { rows: [], question: null };

/** Text whose question is still open. Another answer puts its names after the rows that were there `before`. */
interface Paste {
  text: string;
  keys: Mapping;
  before: ClassRow[];
  question: Question;
}

/** Null while mazepress is reading it. */
export const classList = signal<ClassList | null>(null);
export const openPaste = signal<Paste | null>(null);
/** The rows of each file that the table wrote, so that typing never waits for mazepress. */
const written = new WeakMap<Blob, ClassRow[]>();

const roster = computed(() => JSON.stringify(get(ROSTER) ?? valueAt(inherited.value, ROSTER) ?? null));
const rosterFile = computed(() => {
  const value = JSON.parse(roster.value);
  const name = value && isMapping(value) ? value.file : value;
  return typeof name === "string" ? name : undefined;
});
const contents = computed(() => openProject.value?.files[rosterFile.value ?? ""]);
const projectId = computed(() => openProject.value?.id);

effect(() => {
  projectId.value;
  const [value, rows] = [JSON.parse(roster.value), contents.value && written.get(contents.value)];
  openPaste.value = null;
  classList.value = rows ? { rows, question: null } : value ? null : EMPTY;
  if (rows || !value) return;
  const stopper = new AbortController();
  run("class_list", [value, null], { files: openProject.peek()?.files ?? {} }).then((outcome) => {
    // The build reports whatever is wrong.
    if (!stopper.signal.aborted) classList.value = "value" in outcome ? outcome.value : EMPTY;
  });
  return () => stopper.abort();
});

export function isAnExample({ name }: ClassRow): boolean {
  return (EXAMPLE_NAMES as string[]).includes(name);
}

export function writeRows(rows: ClassRow[]): void {
  // Only a lock from before format 3 can know a pupil by another reading of their row.
  const file = new Blob([asCsv(rows, /"format": [12]\b/.test(project().lock))]);
  written.set(file, rows);
  if (rows.length) replaceClassList(TABLE_FILE, { [TABLE_FILE]: file });
  else replaceClassList(undefined);
}

export async function addClassList(file: File): Promise<void> {
  replaceClassList(await addFile(file, "list", rosterFile.value));
}

/** Puts the names in this text after the pupils that are there. Example names give way. */
export function addNames(text: string): Promise<void> {
  return readPaste(text, {});
}

/** For the question about the last paste, or else about the list's file. */
export async function answer(keys: Mapping): Promise<void> {
  const paste = openPaste.value;
  if (paste) return readPaste(paste.text, { ...paste.keys, ...keys }, paste.before);
  const given = JSON.parse(roster.value);
  set(ROSTER, { ...(isMapping(given) ? given : { file: given }), ...keys });
}

async function readPaste(text: string, keys: Mapping, earlier?: ClassRow[]): Promise<void> {
  const { id } = project();
  // The names would otherwise wait behind the pages of the list as it was.
  const interrupts = state.value === "building";
  if (interrupts) cancelBuild();
  const outcome = await run("class_list", [{ file: PASTED_FILE, ...keys }, text]);
  if (projectId.value !== id) return;
  const before = earlier ?? classList.value?.rows.filter((row) => !isAnExample(row)) ?? [];
  if ("value" in outcome && outcome.value.rows.length) writeRows([...before, ...outcome.value.rows]);
  else if (interrupts) rebuild();
  if ("problems" in outcome) throw new Refusal(outcome.problems.map(({ message }) => message).join(" "));
  if (!("value" in outcome)) throw new Refusal("failure" in outcome ? outcome.failure : "It was cancelled.");
  const { question } = outcome.value;
  openPaste.value = question && { text, keys, before, question };
}

/** The list that it replaces leaves the project, so that a saved project holds no class but its own. */
function replaceClassList(value: Value | undefined, newFiles: Record<string, Blob> = {}): void {
  const old = get(ROSTER) && rosterFile.value;
  const files = old && old !== value ? without(project().files, old) : project().files;
  set(ROSTER, value, { files: { ...files, ...newFiles }, lostNames: false });
}
