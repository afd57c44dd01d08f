/** A project is what the command line would find in a folder: a config, its lock and the user's files. */
import { parse, textAt } from "./config";
import type { Pairing } from "./pairing";
import type { SetAside } from "./setAside";

export type Files = Record<string, Blob>;

export interface Project {
  id: string;
  /** Which short form it gets. */
  product: string;
  /** Of the file that it was opened from, less the suffix. Null once it is called something else. */
  name: string | null;
  /** What the user has renamed it to. Empty while it goes by its title. */
  ownTitle: string;
  /** The id of the project that it is the next volume of, or empty. */
  volumeBefore: string;
  config: string;
  lock: string;
  /** Null until mazepress has read the lock. */
  pairing: Pairing | null;
  files: Files;
  setAside: SetAside[];
  /** It was split from a project that two tabs had changed in ways that clash. */
  isSecondVersion: boolean;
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
  const empty = { name: null, ownTitle: "", volumeBefore: "", lock: "", pairing: null, files: {}, setAside: [] };
  return { id: freshId(), ...empty, isSecondVersion: false, keepsNames: false, lostNames: false, edited: 0, ...given };
}

export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Now, or a moment after that time. No two versions of a project share a time, even if the clock is set back. */
export function laterThan(time: number): number {
  return Math.max(Date.now(), time + 1);
}

/** What it is called. The volumes of a series share a title, so each after the first has its number too. */
export function titleOf(project: Project): string {
  if (project.ownTitle) return project.ownTitle;
  const config = parse(project.config);
  const [title, volume] = [textAt(config, ["title"]) || "Untitled", Number(textAt(config, ["volume"]))];
  const endsInIt = title.match(/(\d+)\W*$/)?.[1] === String(volume);
  return volume > 1 && !endsInIt ? `${title}, volume ${volume}` : title;
}

/** What its files are called. */
export function nameOf(project: Project): string {
  if (project.name) return project.name;
  const words = titleOf(project)
    .toLowerCase()
    .normalize()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["mazes"];
  let name = [...words.join("-")].slice(0, LONGEST_NAME).join("");
  const taken = Object.keys(project.files).map((file) => file.toLowerCase());
  while (RESERVED_ON_WINDOWS.test(name) || taken.includes(`${name}.yaml`) || taken.includes(`${name}.lock`))
    name += "-2";
  return name;
}

export function freshSeed(): string {
  return String(1e8 + Math.floor(Math.random() * 9e8));
}
