/** A key's value as a control needs it. */
import { problems } from "../building";
import { catalogue, keyAt } from "../catalogue";
import type { Problem } from "../engine/protocol";
import type { Path, Value } from "../project/config";
import { isOfKind } from "../project/files";
import { nameOf } from "../project/project";
import { get, project } from "../project/state";

export interface SettingProps {
  path: Path;
}

export function nameAt(path: Path): string {
  return String(path.at(-1));
}

/** What holds where this key is not given: in a section the book's value, and else the default. */
export function fallback(path: Path): Value | undefined {
  const inherits = path[0] === "sections" && path.length > 2 && path[2] !== "title";
  return (inherits ? get(path.slice(2)) : undefined) ?? keyAt(path).default ?? undefined;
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

/** As mazepress's messages spell it: `sections[2].count`. */
export function keyOf(path: Path): string {
  return path
    .map((step) => (typeof step === "number" ? `[${step + 1}]` : `.${step}`))
    .join("")
    .slice(1);
}

/** The key to mend. A mistake in a class list's file belongs to the roster. */
export function keyOfProblem({ file, key }: Problem): string {
  if (file === `${nameOf(project())}.yaml`) return key;
  return isOfKind(file, "list") && JSON.stringify(get(["roster"]) ?? "").includes(file) ? "roster" : "";
}

export function isWithin(key: string, outer: string): boolean {
  return key === outer || key.startsWith(`${outer}.`) || key.startsWith(`${outer}[`);
}

export function problemsWithin(path: Path): Problem[] {
  return problems.value.filter((problem) => isWithin(keyOfProblem(problem), keyOf(path)));
}
