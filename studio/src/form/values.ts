/** A key's value as a control needs it. */
import { catalogue, keyAt } from "../catalogue";
import { type Path, type Value, valueAt } from "../project/config";
import { inherited } from "../project/inherited";
import { get } from "../project/state";

export interface SettingProps {
  path: Path;
  /** The key stays when it is emptied, so that its field stays and shows the mistake. */
  isNeeded?: boolean | undefined;
}

export function nameAt(path: Path): string {
  return String(path.findLast((step) => typeof step === "string"));
}

/** What holds where this key is not given: in a section the book's value, then an inherited one, then the default. */
export function fallback(path: Path): Value | undefined {
  const followsBook = path[0] === "sections" && path.length > 2 && path[2] !== "title";
  if (followsBook) return inForce(path.slice(2));
  return (path[0] === "sections" ? undefined : valueAt(inherited.value, path)) ?? keyAt(path).default ?? undefined;
}

export function inForce(path: Path): Value | undefined {
  return get(path) ?? fallback(path);
}

/** The choice that a value spells, however loosely; else the value. */
export function asChoice(value: Value | undefined, choices: string[]): string | undefined {
  if (typeof value !== "string") return undefined;
  const squeezed = (word: string) => word.toLowerCase().replace(/[-_\s]/g, "");
  return choices.find((choice) => squeezed(choice) === squeezed(value)) ?? value;
}

export function isInColour(): boolean {
  return asChoice(inForce(["ink"]), ["black"]) !== "black";
}

export function asFlag(value: Value | undefined): "yes" | "no" | undefined {
  if (typeof value !== "string") return undefined;
  return (["yes", "no"] as const).find((flag) => catalogue.flagWords[flag].includes(value.toLowerCase()));
}

export function valueInWords(value: Value): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(valueInWords).join("; ");
  return Object.entries(value)
    .map(([key, inner]) => `${key}: ${valueInWords(inner)}`)
    .join(", ");
}
