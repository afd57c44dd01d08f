/** A project is what the command line would find in a folder: a config, its lock and the user's files. */
import type { Source } from "../engine/protocol";
import { parse, textAt } from "./config";

export interface Project {
  id: string;
  /** Which short form it gets. */
  product: string;
  /** Of its config, less the suffix. A project that never was a file follows its title. */
  name: string | null;
  config: string;
  lock: string;
  files: Record<string, Blob>;
  /** The user asked for pupils' names to be kept on this device. */
  keepsNames: boolean;
  /** It came back from storage without its class list. */
  lostNames: boolean;
  /** When it was last edited, in milliseconds since 1970, or 0 for an untouched starter. */
  edited: number;
}

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/;
const LONGEST_NAME = 50;

export function newProject(given: Pick<Project, "product" | "config"> & Partial<Project>): Project {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, name: null, lock: "", files: {}, keepsNames: false, lostNames: false, edited: 0, ...given };
}

export function titleOf(project: Project): string {
  return textAt(parse(project.config), ["title"]) || "Untitled";
}

export function nameOf(project: Project): string {
  if (project.name) return project.name;
  const words = titleOf(project)
    .toLowerCase()
    .normalize()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["mazes"];
  let name = [...words.join("-")].slice(0, LONGEST_NAME).join("");
  while (RESERVED_ON_WINDOWS.test(name) || project.files[`${name}.yaml`] || project.files[`${name}.lock`]) name += "-2";
  return name;
}

export function sourceOf(project: Project): Source {
  return { name: nameOf(project), config: project.config, lock: project.lock };
}

export function freshSeed(): string {
  return String(1e8 + Math.floor(Math.random() * 9e8));
}
