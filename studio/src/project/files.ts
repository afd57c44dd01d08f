/** The user's own files: what each can be, and how they join a project. */
import { catalogue } from "../catalogue";
import { Refusal } from "../notice";
import { change, project } from "./state";

export const SUFFIXES = {
  picture: [".png", ".jpg", ".jpeg", ".webp", ".svg", ".pdf"],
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

/** Gives the name that the config knows it by. */
export async function addFile(file: File, wanted?: FileKind): Promise<string> {
  const kind = kindOf(file.name);
  if (!kind || (wanted && kind !== wanted)) {
    const suffixes = wanted ? SUFFIXES[wanted] : [...SUFFIXES.picture, ...SUFFIXES.font, ...SUFFIXES.list];
    throw new Refusal(`${file.name} cannot be used here. Save it as one of these: ${suffixes.join(" ")}`);
  }
  if (file.size > catalogue.largestFile) {
    throw new Refusal(`${file.name} is larger than the limit of ${catalogue.largestFile >> 20} MB. Make it smaller.`);
  }
  // The project may be unpacked on Windows.
  const name = file.name
    .normalize()
    .trim()
    .replace(/[\p{Cc}<>:"/\\|?*]/gu, "-");
  // A copy, since the browser refuses to read a file again once it has changed on the disk.
  const copy = new Blob([await file.arrayBuffer()], { type: file.type });
  change({ files: { ...project().files, [name]: copy } });
  return name;
}

export function without(files: Record<string, Blob>, name: string): Record<string, Blob> {
  return Object.fromEntries(Object.entries(files).filter(([other]) => other !== name));
}
