/** Puts mazepress's messages and remedies, which name keys, into the words of the form. */
import { catalogue, type Key, keyAt } from "../catalogue";
import type { Edit, Remedy } from "../engine/protocol";
import { isMapping, type Path, type Value } from "../project/config";
import { choiceInWords, labelOf } from "./labels";

/** A key or a value stands between backticks, as in "Write `size: 40`". */
const NAMED = /(\b(?:[Ww]rite|[Ss]et|[Aa]dd) )?`([^`]+)`/g;

/** `near` is the key that the message is about. The other keys that it names are looked for from there outwards. */
export function inFormWords(message: string, near: Path = []): string {
  return message.replace(NAMED, (_, verb: string | undefined, named: string) => {
    const [name = "", value] = named.split(/: (.*)/);
    const path = pathOf(name, near);
    if (!path) return `${verb ?? ""}“${valueInWords(near, named)}”`;
    if (value === undefined) return `${verb ?? ""}“${nameOf(path)}”`;
    if (!verb) return `“${nameOf(path)}: ${valueInWords(path, value)}”`;
    const words = settingInWords(path, value);
    return /^[A-Z]/.test(verb) ? words : words.charAt(0).toLowerCase() + words.slice(1);
  });
}

/** What a remedy's button says. */
export function buttonWords({ label, isLiteral, edits }: Remedy, near: Path = []): string {
  const words = [...new Set(edits.map(editInWords))];
  return isLiteral && words.every(Boolean) ? words.join(". ") : inFormWords(label, near);
}

/** Such as "Section 2, How hard". */
export function placeInWords(path: Path): string {
  const section = path[0] === "sections" && typeof path[1] === "number" ? `Section ${path[1] + 1}` : "";
  const isOfAField = knownKey(path) && namesIn(path)[0] !== "sections";
  return [section, isOfAField && nameOf(path)].filter(Boolean).join(", ");
}

/** Empty for a key that the form does not know. */
function editInWords(edit: Edit): string {
  if (edit.kind === "line" || !knownKey(edit.path)) return "";
  const isAnEntry = typeof edit.path.at(-1) === "number";
  if (edit.kind === "set") {
    return isAnEntry ? `Use “${valueInWords(edit.path, edit.value)}”` : settingInWords(edit.path, edit.value);
  }
  if (isAnEntry) return `Take it out of “${nameOf(edit.path)}”`;
  return `${knownKey(edit.path)?.control === "flag" ? "Untick" : "Clear"} “${nameOf(edit.path)}”`;
}

function settingInWords(path: Path, value: Value): string {
  const name = `“${nameOf(path)}”`;
  if (knownKey(path)?.control === "flag" && (value === "yes" || value === "no")) {
    return `${value === "yes" ? "Tick" : "Untick"} ${name}`;
  }
  if (isMapping(value) && value.text) return `Use the word “${value.text}”`;
  return `Set ${name} to ${valueInWords(path, value)}`;
}

function valueInWords(path: Path, value: Value): string {
  if (typeof value !== "string") return Object.values(value).map(valueInWords.bind(null, path)).join(", ");
  const choices = knownKey(path)?.choices ?? {};
  const inWords = (one: string) =>
    one in choices ? choiceInWords(namesIn(path).at(-1) ?? "", one, choices[one]) : one;
  return value
    .replace(/^\[(.*)\]$/, "$1")
    .split("..")
    .map(inWords)
    .join(" to ");
}

/** A label may go on to explain itself, as "Bridges, in per cent" does. A kind of puzzle goes by its name in the menu. */
function nameOf(path: Path): string {
  const names = namesIn(path);
  const kind = names.length === 1 && catalogue.kinds[names[0] as string];
  return (kind ? kind.summary : labelOf(names)).replace(/([.:] |, in |, or ).*/, "");
}

/** Without the way to its section, and without places in lists. */
function namesIn(path: Path): string[] {
  return (path[0] === "sections" && path.length > 2 ? path.slice(2) : path).filter((step) => typeof step === "string");
}

function pathOf(name: string, near: Path): Path | undefined {
  const names = namesIn(near);
  const outwards = [...names.map((_, dropped) => names.slice(0, names.length - dropped)), []];
  return outwards.map((outer) => [...outer, name]).find(knownKey);
}

function knownKey(path: Path): Key | undefined {
  try {
    return path.length ? keyAt(path) : undefined;
  } catch {
    return undefined; // a misspelled key, or one of a theme's file
  }
}
