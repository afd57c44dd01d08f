/** The open project, and the only ways to change it. The config's text is the truth; the form is a view of it. */
import { computed, signal } from "@preact/signals";
import { notice } from "../notice";
import { type Path, parse, type Value, valueAt } from "./config";
import { merged } from "./merging";
import { followed, type Pairing } from "./pairing";
import { laterThan, type Project, titleOf } from "./project";

/** Keystrokes closer than this are undone together. */
const MILLISECONDS_OF_ONE_EDIT = 800;
const MOST_UNDOS = 100;

export const openProject = signal<Project | null>(null);
/** This tab's own edits, the latest last. */
const steps = signal<{ before: Project; after: Project }[]>([]);
let lastTopic: string | undefined;

const configText = computed(() => openProject.value?.config ?? "");
/** Null while the YAML cannot be read. */
export const config = computed(() => parse(configText.value));
export const canUndo = computed(() => steps.value.length > 0);

/** For the parts of the page that exist only while a project is open. */
export function project(): Project {
  return openProject.value as Project;
}

export function get(path: Path): Value | undefined {
  return valueAt(config.value, path);
}

export function open(opened: Project | null): void {
  steps.value = [];
  takeOver(opened);
}

/** Shows a version that no edit in this tab made, and that Undo therefore leaves alone. */
export function takeOver(version: Project | null): void {
  lastTopic = undefined;
  openProject.value = version;
}

/** Quick changes on one `topic` make one step of undoing. */
export function change(changes: Partial<Project>, topic?: string): void {
  const before = project();
  const after = { ...before, ...changes, edited: laterThan(before.edited) };
  after.pairing = after.lock === before.lock ? followed(after.pairing, after.config) : null;
  if (after.name && titleOf(after) !== titleOf(before)) after.name = null;
  const last = steps.value.at(-1);
  const continues = last && topic && topic === lastTopic && after.edited - before.edited < MILLISECONDS_OF_ONE_EDIT;
  steps.value = continues
    ? steps.value.with(-1, { before: last.before, after })
    : [...steps.value.slice(-MOST_UNDOS), { before, after }];
  lastTopic = topic;
  openProject.value = after;
}

/** Locks mazes that were handed out. Undo leaves this alone, so every step that had the old lock gets the new one. */
export function lockForGood(lock: string, pairing: Pairing | null): void {
  const now = project();
  const relocked = (version: Project) => (version.lock === now.lock ? { ...version, lock, pairing: null } : version);
  steps.value = steps.value.map(({ before, after }) => ({ before: relocked(before), after: relocked(after) }));
  takeOver({ ...now, lock, pairing: followed(pairing, now.config), edited: laterThan(now.edited) });
}

/** What mazepress has found out about the lock. It is no edit. */
export function notePairing(pairing: Pairing | null): void {
  openProject.value = { ...project(), pairing: followed(pairing, project().config) };
}

/** Takes back this tab's last edit, and keeps what other tabs have done since. */
export function undo(): void {
  const [step, now] = [steps.value.at(-1), project()];
  if (!step) return;
  const undone = merged(step.after, step.before, now);
  steps.value = steps.value.slice(0, -1);
  if (!undone) {
    notice.value = "That edit was not undone, because another tab has changed the same thing since.";
    return;
  }
  const { id, keepsNames, isSecondVersion } = now;
  takeOver({ ...undone, id, keepsNames, isSecondVersion, edited: laterThan(now.edited) });
}
