/** The open project, and the only ways to change it. The config's text is the truth; the form is a view of it. */
import { computed, signal } from "@preact/signals";
import { catalogue } from "../catalogue";
import { type Path, parse, type Value, valueAt, withValue } from "./config";
import type { Project } from "./project";

/** Keystrokes closer than this are undone together. */
const MILLISECONDS_OF_ONE_EDIT = 800;
const MOST_UNDOS = 100;

export const openProject = signal<Project | null>(null);
const earlier = signal<Project[]>([]);
let lastTopic: string | undefined;

const configText = computed(() => openProject.value?.config ?? "");
/** Null while the YAML cannot be read. */
export const config = computed(() => parse(configText.value));
export const canUndo = computed(() => earlier.value.length > 0);

/** For the parts of the page that exist only while a project is open. */
export function project(): Project {
  return openProject.value as Project;
}

export function open(opened: Project | null): void {
  earlier.value = [];
  openProject.value = opened;
}

/** Quick changes on one `topic` make one step of undoing. */
export function change(changes: Partial<Project>, topic?: string): void {
  const before = project();
  const continues = topic && topic === lastTopic && Date.now() - before.edited < MILLISECONDS_OF_ONE_EDIT;
  if (!continues) earlier.value = [...earlier.value.slice(-MOST_UNDOS), before];
  lastTopic = topic;
  openProject.value = { ...before, ...changes, edited: Date.now() };
}

export function undo(): void {
  const before = earlier.value.at(-1);
  if (!before) return;
  earlier.value = earlier.value.slice(0, -1);
  lastTopic = undefined;
  openProject.value = { ...before, keepsNames: project().keepsNames, edited: Date.now() };
}

export function get(path: Path): Value | undefined {
  return valueAt(config.value, path);
}

export function set(path: Path, value: Value | undefined, alongside: Partial<Project> = {}): void {
  const rival = catalogue.rivals[String(path.at(-1))];
  let text = withValue(project().config, path, value);
  if (rival && value !== undefined) text = withValue(text, [...path.slice(0, -1), rival], undefined);
  // A cover with no keys of its own is still a cover.
  if (path[0] === "cover" && path.length > 1 && !parse(text)?.cover) text = withValue(text, ["cover"], "yes");
  change({ config: text, ...alongside }, path.join());
}

/** Several keys of one mapping, as one edit. */
export function setAll(scope: Path, values: Record<string, Value | undefined>): void {
  const put = (text: string, [key, value]: [string, Value | undefined]) => withValue(text, [...scope, key], value);
  change({ config: Object.entries(values).reduce(put, project().config) });
}
