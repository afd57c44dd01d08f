/** Choices that change more than their own key. What gives way to one is set aside, and returns when it is unmade. */
import { catalogue, keyAt } from "../catalogue";
import { isMapping, type Path, parse, type Value, valueAt, withValue } from "../project/config";
import { edit } from "../project/editing";
import { displaced, returned, switched } from "../project/setAside";
import { change, get, project } from "../project/state";
import { asChoice, asFlag, fallback, inForce } from "./values";

const EACH_NAME = "{name}";

/** The kind of puzzle that holds in the book or in a section. Empty for the classic maze. */
export function puzzleIn(scope: Path): string {
  const isChosen = (kind: string) => {
    const value = inForce([...scope, kind]) ?? "none";
    return value !== "none" && !(keyAt([kind]).control === "flag" && asFlag(value) === "no");
  };
  return Object.keys(catalogue.kinds).find(isChosen) ?? "";
}

/** An empty `kind` is the classic maze. The other kinds go, and so do the settings that this kind cannot have. */
export function choosePuzzle(scope: Path, kind: string, given?: Value): void {
  edit((before) => {
    let draft = returned(before, scope, "puzzle");
    for (const [key, { example, exampleForAClass }] of Object.entries(catalogue.kinds)) {
      const path = [...scope, key];
      const first = get(["roster"]) ? exampleForAClass : example;
      if (key === kind) draft = switched(draft, path, given ?? first, () => given === undefined);
      else draft = switched(draft, path, fallback(path) ? "none" : undefined);
    }
    for (const [key, allowed] of Object.entries(catalogue.kinds[kind]?.allowed ?? {})) {
      const values = [valueAt(parse(draft.config), [...scope, key]) ?? []].flat();
      const suits = values.every((value) => allowed.includes(asChoice(value, allowed) ?? ""));
      if (!suits) draft = displaced(draft, [...scope, key], "puzzle");
    }
    return draft;
  });
}

/** A theme's stories tell of its own characters, so a ready pair of pictures gives way. The user's own two stay. */
export function chooseTheme(scope: Path, theme: string): void {
  const markers = [...scope, "markers"];
  edit((before) => {
    const draft = { ...before, config: withValue(before.config, [...scope, "theme"], theme) };
    if (theme === "none") return returned(draft, scope, "theme");
    return [get(markers)].flat().some(isMapping) ? draft : displaced(draft, markers, "theme");
  });
}

/** The ages set the levels, so a level of the user's own gives way. With empty `ages` it returns. */
export function chooseAges(scope: Path, ages: string): void {
  edit((before) => {
    const draft = { ...before, config: withValue(before.config, [...scope, "ages"], ages || undefined) };
    return ages ? displaced(draft, [...scope, "difficulty"], "ages") : returned(draft, scope, "ages");
  });
}

/** The words in the room follow the two names, for as long as they are just those names. */
export function chooseCouple(before: string[], names: string[]): void {
  const together = (both: string[]) => both.filter((name) => name.trim()).join(" & ");
  let config = withValue(project().config, ["starts"], names);
  if ((get(["room", "text"]) ?? "") === together(before)) config = withValue(config, ["room", "text"], together(names));
  change({ config }, "starts");
}

export type ShapeForm = "plain" | "picture" | "word" | "name";

export function formOfShape(value: Value | undefined): ShapeForm {
  const word = isMapping(value) ? value.text : value === EACH_NAME ? value : undefined;
  if (word !== undefined) return word === EACH_NAME ? "name" : "word";
  return (value ?? "none") === "none" ? "plain" : "picture";
}

/** For any key that takes a shape. */
export function chooseShape(path: Path, form: ShapeForm): void {
  const firsts = {
    plain: fallback(path) ? "none" : undefined,
    picture: "heart",
    word: { text: "HELLO" },
    name: { text: EACH_NAME },
  };
  // Across an upright page, a name's corridors are too narrow for a child.
  const turnsThePage = form === "name" && path.join() === "shape" && !get(["orientation"]) && !get(["printer"]);
  edit((before) => {
    const draft = switched(before, path, firsts[form], (value) => formOfShape(value) === form);
    return turnsThePage ? { ...draft, config: withValue(draft.config, ["orientation"], "landscape") } : draft;
  });
}
