/** The user's own files: what each can be, and how they join a project. */
import { catalogue } from "../catalogue";
import { Refusal } from "../notice";
import { type Files, nameOf, type Project } from "./project";
import { change, openProject, project } from "./state";

export const SUFFIXES = {
  picture: [
    ...[".png", ".jpg", ".jpeg", ".webp", ".svg", ".pdf"],
    ...[".heic", ".heif", ".avif", ".tif", ".tiff", ".gif", ".bmp", ".mpo", ".jfif", ".jp2"],
  ],
  font: [".ttf", ".otf", ".ttc", ".woff", ".woff2"],
  list: [".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".xlsb", ".ods"],
  lock: [".lock"],
  yaml: [".yaml", ".yml"],
};
export type FileKind = keyof typeof SUFFIXES;

export function isOfKind(name: string, kind: FileKind): boolean {
  return SUFFIXES[kind].some((suffix) => name.toLowerCase().endsWith(suffix));
}

export function kindOf(name: string): FileKind | undefined {
  return (Object.keys(SUFFIXES) as FileKind[]).find((kind) => isOfKind(name, kind));
}

/**
 * Gives the name that the config knows it by. That is `1-2.png` where another file is called `1.png` already, unless
 * that is the one that it is `replacing`.
 */
export async function addFile(file: File, wanted?: FileKind, replacing?: string): Promise<string> {
  const kind = kindOf(file.name);
  if (!kind || (wanted && kind !== wanted)) {
    const suffixes = wanted ? SUFFIXES[wanted] : [...SUFFIXES.picture, ...SUFFIXES.font, ...SUFFIXES.list];
    throw new Refusal(`${file.name} cannot be used here. Save it as one of these: ${suffixes.join(" ")}`);
  }
  if (file.size > catalogue.largestFile) {
    throw new Refusal(`${file.name} is larger than the limit of ${catalogue.largestFile >> 20} MB. Make it smaller.`);
  }
  const { id, files } = project();
  // A copy, since the browser refuses to read a file again once it has changed on the disk.
  const copy = new Blob([await file.arrayBuffer()], { type: file.type });
  for (const name of namesFor(file)) {
    const known = files[name];
    if (!known) break;
    if (await haveSameBytes(known, copy)) return name;
  }
  if (openProject.value?.id !== id) throw new Refusal(`${file.name} was not added, because its project was closed.`);
  const name = freeName(file, { ...project(), files: without(project().files, replacing) });
  change({ files: { ...project().files, [name]: copy } });
  return name;
}

/** The name that a file gets if it is free. */
export function ownNameOf(file: File): string {
  // The project may be unpacked on Windows.
  return file.name
    .normalize()
    .trim()
    .replace(/[\p{Cc}<>:"/\\|?*]/gu, "-");
}

function* namesFor(file: File): Generator<string, never> {
  const name = ownNameOf(file);
  yield name;
  for (let number = 2; ; number++) yield name.replace(/\.[^.]*$/, `-${number}$&`);
}

function freeName(file: File, joined: Project): string {
  const own = [`${nameOf(joined)}.yaml`, `${nameOf(joined)}.lock`];
  // Windows and macOS take names that differ only in case for one file.
  const taken = [...Object.keys(joined.files), ...own].map((other) => other.toLowerCase());
  const names = namesFor(file);
  let candidate = names.next().value;
  while (taken.includes(candidate.toLowerCase())) candidate = names.next().value;
  return candidate;
}

/** The file `newer` takes the place and the name of `older`, wherever that is used. */
export function replaceFile(older: string, newer: string, alongside: Partial<Project> = {}): void {
  const { files } = project();
  change({ files: { ...without(files, newer), [older]: files[newer] as Blob }, ...alongside });
}

export function without(files: Files, name: string | undefined): Files {
  return Object.fromEntries(Object.entries(files).filter(([other]) => other !== name));
}

export async function haveSameBytes(one: Blob, other: Blob): Promise<boolean> {
  if (one.size !== other.size) return false;
  const [first, second] = [new Uint8Array(await one.arrayBuffer()), new Uint8Array(await other.arrayBuffer())];
  return first.every((byte, place) => byte === second[place]);
}
