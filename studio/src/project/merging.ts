/** Joins two versions of a project that grew from one, so that neither's edits are lost. */
import { commentsIn, isMapping, isSame, type Path, parse, type Value, withValue } from "./config";
import { followed } from "./pairing";
import type { Files, Project } from "./project";
import type { SetAside } from "./setAside";

/** Both versions changed one thing, each in its own way. */
class Clash extends Error {}

/** Null if they clash. Two files count as the same only if they are one object. */
export function merged(base: Project, mine: Project, theirs: Project): Project | null {
  const either = <Key extends keyof Project>(key: Key) => changedOne(base[key], mine[key], theirs[key]);
  try {
    const config = mergedConfig(base.config, mine.config, theirs.config);
    return {
      ...mine,
      config,
      name: either("name"),
      ownTitle: either("ownTitle"),
      lock: either("lock"),
      pairing: followed(mergedPairing(base, mine, theirs), config),
      files: mergedFiles(base.files, mine.files, theirs.files),
      setAside: mergedSetAside(base.setAside, mine.setAside, theirs.setAside),
      keepsNames: either("keepsNames"),
      lostNames: either("lostNames"),
    };
  } catch (error) {
    if (error instanceof Clash) return null;
    throw error;
  }
}

function changedOne<Part>(base: Part, mine: Part, theirs: Part): Part {
  if (theirs === base || theirs === mine) return mine;
  if (mine === base) return theirs;
  throw new Clash();
}

function mergedConfig(base: string, mine: string, theirs: string): string {
  if (new Set([base, mine, theirs]).size < 3) return changedOne(base, mine, theirs);
  const [old, own, other] = [base, mine, theirs].map(parse);
  if (!old || !own || !other) throw new Clash();
  // Only values can be carried from one text to the other, so the text with the new comments takes them in.
  const [isMineCommented, isTheirsCommented] = [mine, theirs].map((text) => hasNewComments(base, text));
  if (isMineCommented && isTheirsCommented) throw new Clash();
  const [text, edits] = isTheirsCommented ? [theirs, editsOf(old, own, other)] : [mine, editsOf(old, other, own)];
  return edits.reduce((result, [path, value]) => withValue(result, path, value), text);
}

function hasNewComments(base: string, text: string): boolean {
  const old = commentsIn(base);
  return commentsIn(text).some((comment) => !old.includes(comment));
}

type Given = Value | undefined;

/** What `source` changed, as edits to `target`. A list is one value, since its entries may have changed places. */
function editsOf(base: Given, source: Given, target: Given, path: Path = []): [Path, Given][] {
  if (isSame(source, base) || isSame(source, target)) return [];
  if (isMapping(source) && isMapping(target) && (isMapping(base) || base === undefined)) {
    // New keys come first, so that a mapping is not left empty, and removed, on the way.
    const keys = Object.keys({ ...source, ...base });
    return keys.flatMap((key) => editsOf(base?.[key], source[key], target[key], [...path, key]));
  }
  if (isSame(target, base)) return [[path, source]];
  throw new Clash();
}

/** A pairing's letters are those of one lock. */
function mergedPairing(base: Project, mine: Project, theirs: Project): Project["pairing"] {
  if (mine.lock !== theirs.lock) return mine.lock === base.lock ? theirs.pairing : mine.pairing;
  const [old, own, other] = [base, mine, theirs].map(({ config }) => parse(config)?.sections);
  const hasTheirSections = isSame(own, old) && !isSame(other, old);
  const isUnchanged = JSON.stringify(mine.pairing) === JSON.stringify(base.pairing);
  return hasTheirSections || isUnchanged ? (theirs.pairing ?? mine.pairing) : (mine.pairing ?? theirs.pairing);
}

function mergedFiles(base: Files, mine: Files, theirs: Files): Files {
  const names = Object.keys({ ...mine, ...theirs });
  const files = names.map((name) => [name, changedOne(base[name], mine[name], theirs[name])] as const);
  // The same object tells the engine that it need not read the files again.
  if (files.every(([name, file]) => file === mine[name])) return mine;
  return Object.fromEntries(files.filter((entry): entry is [string, Blob] => entry[1] !== undefined));
}

function mergedSetAside(base: SetAside[], mine: SetAside[], theirs: SetAside[]): SetAside[] {
  const has = (list: SetAside[], entry: SetAside) => list.some((one) => JSON.stringify(one) === JSON.stringify(entry));
  const kept = mine.filter((entry) => has(theirs, entry) || !has(base, entry));
  return [...kept, ...theirs.filter((entry) => !has(base, entry) && !has(mine, entry))];
}
