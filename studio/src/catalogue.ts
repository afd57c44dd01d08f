/** What mazepress says of itself when the site is built: its keys, pictures and starters. See builder/. */
import data from "../build/prepared/catalogue.json";
import type { Path, Value } from "./project/config";

/** One of the forms that a key's value may take. Its name is the value itself, or the key that marks it in a mapping. */
export interface Variant {
  label: string;
  example: Value;
  /** The other keys that may go with it. */
  companions: string[];
}

export interface Key {
  /** Empty where the form has its own words for it, or its name will do. */
  label: string;
  help: string;
  control: string;
  default: string | string[] | null;
  /** Each with a few words about it, or none. */
  choices: Record<string, string>;
  takesList: boolean;
  isWordList: boolean;
  variants: Record<string, Variant>;
  /** Its own keys, if it may be a mapping. */
  keys: Record<string, Key>;
}

/** A kind of puzzle. Its name is that of its key. */
interface Kind {
  summary: string;
  example: Value;
  exampleForAClass: Value;
  useOfAPicture: string;
  /** The keys that it limits, and the only values that they may have. */
  allowed: Record<string, string[]>;
}

interface Catalogue {
  version: string;
  keys: Record<string, Key>;
  sectionKeys: string[];
  rivals: Record<string, string>;
  /** The summary of the kind of puzzle that has no key. */
  classic: string;
  /** The others, in the order of their menu. */
  kinds: Record<string, Kind>;
  flagWords: { yes: string[]; no: string[] };
  /** Each named colour's six hex digits. */
  colours: Record<string, string>;
  /** The page sizes that each printer lists. */
  trims: Record<string, string[]>;
  /** Each built-in picture's character, by its name. */
  pictures: Record<string, string>;
  /** The names of our own drawings. */
  cartoons: string[];
  starters: Record<string, string>;
  largestFile: number;
}

export const catalogue: Catalogue = data;

const samples = import.meta.glob<string>("../build/prepared/samples/*", { eager: true, import: "default" });

/** The address of a picture of a choice, such as `theme` and `farm`. */
export function sample(...name: (string | number)[]): string | undefined {
  return samples[`../build/prepared/samples/${name.join(".")}.webp`];
}

/** The names of the keys, at any depth, that pass a test. */
export function namesOfKeys(passes: (key: Key) => boolean, keys = catalogue.keys): string[] {
  return Object.entries(keys).flatMap(([name, key]) => [
    ...(passes(key) ? [name] : []),
    ...namesOfKeys(passes, key.keys),
  ]);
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
