/** What mazepress says of itself when the site is built: its keys, pictures and starters. See builder/. */
import data from "../build/prepared/catalogue.json";
import type { Path } from "./project/config";

export interface Key {
  help: string;
  control: string;
  default: string | string[] | null;
  /** Each with a few words about it, or none. */
  choices: Record<string, string>;
  takesList: boolean;
  /** Its own keys, if it may be a mapping. */
  keys: Record<string, Key>;
}

interface Catalogue {
  version: string;
  keys: Record<string, Key>;
  sectionKeys: string[];
  rivals: Record<string, string>;
  /** For each kind of puzzle: the keys that it limits, and the only values that they may have. */
  kinds: Record<string, Record<string, string[]>>;
  /** The keys that go with each rule of `follow`. */
  followRules: Record<string, string[]>;
  flagWords: { yes: string[]; no: string[] };
  /** Each named colour's six hex digits. */
  colours: Record<string, string>;
  /** The page sizes that each printer lists. */
  trims: Record<string, string[]>;
  /** Each built-in picture's character, by its name. */
  pictures: Record<string, string>;
  starters: Record<string, string>;
  largestFile: number;
}

export const catalogue: Catalogue = data;

const samples = import.meta.glob<string>("../build/prepared/samples/*", { eager: true, import: "default" });

/** The address of a picture of a choice, such as `theme` and `farm`. */
export function sample(...name: (string | number)[]): string | undefined {
  return samples[`../build/prepared/samples/${name.join(".")}.webp`];
}

export function keyAt(path: Path): Key {
  const names = (path[0] === "sections" && path.length > 2 ? path.slice(2) : path).filter(
    (step) => typeof step === "string",
  );
  let key = { keys: catalogue.keys } as Key | undefined;
  for (const name of names) key = key?.keys[name];
  if (!key) throw new Error(`mazepress has no key ${names.join(".")}`);
  return key;
}
