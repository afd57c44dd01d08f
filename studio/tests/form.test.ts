import { expect, test, vi } from "vitest";
import { choosePuzzle, chooseShape, chooseTheme } from "../src/form/choices";
import { avoid, USES, type Use } from "../src/form/uses";
import { asChoice, asFlag, fallback, inForce, valueInWords } from "../src/form/values";
import { parse } from "../src/project/config";
import { set, setFlag } from "../src/project/editing";
import type { FileKind } from "../src/project/files";
import { inherited } from "../src/project/inherited";
import { moveSection } from "../src/project/sections";
import { project, undo } from "../src/project/state";
import { filesOf, opened, settings } from "./support";

function use(kind: FileKind, label: string, name: string): void {
  const chosen = USES[kind]?.[label] as Use;
  chosen(name);
}

async function openedOver(base: string): Promise<void> {
  opened("extends: base.yaml", { files: filesOf({ "base.yaml": base }) });
  await vi.waitFor(() => expect(inherited.value).toEqual(parse(base)), { timeout: 60_000 });
}

test("a section falls back on the book but for its title, and the book on the default", () => {
  opened("title: Book\ngrid: hex\nsections: [{}]");
  const values = ["grid", "title", "count"].map((key) => inForce(["sections", 0, key]));
  expect([...values, fallback(["page"])]).toEqual(["hex", "", "1", "letter"]);
});

test("choices and flags are recognised however they are spelled", () => {
  expect(["Top To Bottom", "other"].map((word) => asChoice(word, ["top-to-bottom"]))).toEqual([
    "top-to-bottom",
    "other",
  ]);
  expect(["TRUE", "No", "perhaps"].map(asFlag)).toEqual(["yes", "no", undefined]);
  expect(valueInWords([{ text: "A" }, "b"])).toBe("text: A; b");
});

test.each([
  [["All the text", "The headings", "Mazes in the shape of words"]],
  [["Mazes in the shape of words", "The headings", "All the text"]],
])("three fonts all stay, in the order %j", (labels) => {
  opened("title: A");
  for (const label of labels) use("font", label, `${label[0]}.ttf`);
  expect(settings().font).toEqual({ body: "A.ttf", headings: "T.ttf", lettering: "M.ttf" });
});

test("a list of fonts stays when the headings get their own", () => {
  opened("font: [a.ttf, b.ttf]");
  use("font", "The headings", "c.ttf");
  expect(settings().font).toEqual({ body: ["a.ttf", "b.ttf"], headings: "c.ttf" });
});

test("what an inherited config gives stays, when a control adds to it", async () => {
  await openedOver("font: a.ttf\nback_pages: [certificate]\ncover: {blurb: Back}");
  use("font", "The headings", "b.ttf");
  use("picture", "A finished page at the back", "p.png");
  setFlag(["cover"], false);
  setFlag(["cover"], true);
  expect(settings()).toEqual({
    extends: "base.yaml",
    font: { body: "a.ttf", headings: "b.ttf" },
    back_pages: ["certificate", { page: "p.png" }],
  });
});

test("a picture for one end keeps the other end", () => {
  opened("markers: mouse-cheese");
  use("picture", "The picture at the start", "me.png");
  expect(settings().markers).toEqual({ start: "me.png", finish: "cheese" });
});

test("each other volume is avoided, and once", () => {
  opened("avoid: a.lock");
  for (const name of ["b.lock", "b.lock"]) avoid(name);
  expect(settings().avoid).toEqual(["a.lock", "b.lock"]);
});

test.each<[string, () => unknown, () => unknown]>([
  ["cover: {blurb: Back, color: red}", () => setFlag(["cover"], false), () => setFlag(["cover"], true)],
  ["collect: [said, they]", () => choosePuzzle([], "follow"), () => choosePuzzle([], "collect")],
  ["follow: {right: [a], wrong: [b]}", () => choosePuzzle([], ""), () => choosePuzzle([], "follow")],
  ["shape: {text: MIA}\ngrid: hex\nwall: 2pt", () => choosePuzzle([], "photo"), () => choosePuzzle([], "")],
  ["shape: {text: MIA}", () => chooseShape(["shape"], "picture"), () => chooseShape(["shape"], "word")],
  ["shape: {file: a.png, invert: yes}", () => chooseShape(["shape"], "plain"), () => chooseShape(["shape"], "picture")],
  ["shape: {text: MIA}", () => use("picture", "The shape of the mazes", "a.png"), () => chooseShape(["shape"], "word")],
  ["theme: none\nmarkers: dog-bone", () => chooseTheme([], "farm"), () => chooseTheme([], "none")],
  ["difficulty: easy..hard", () => set(["effort"], "100..200"), () => set(["effort"], undefined)],
])("%j gives way to another choice, and comes back", (given, away, back) => {
  const config = `title: A\n${given}`;
  const lastKey = Object.keys(parse(given) ?? {}).at(-1) as string;
  opened(config);
  away();
  expect(settings()[lastKey]).not.toEqual(parse(given)?.[lastKey]);
  back();
  expect(settings()).toEqual(parse(config));
});

test("a picture for an unticked cover brings back the cover's text too", () => {
  opened("cover: {blurb: Back}");
  setFlag(["cover"], false);
  use("picture", "A picture on the cover", "a.png");
  expect(settings().cover).toEqual({ blurb: "Back", image: "a.png" });
});

test("what the user cleared, or chose anew, is not written over by what was set aside", () => {
  opened("shape: {text: MIA}\ngrid: hex\ncover: {blurb: Back}");
  chooseShape(["shape"], "plain");
  choosePuzzle([], "hidden");
  set(["grid"], "square");
  choosePuzzle([], "");
  set(["cover", "blurb"], undefined);
  expect(settings()).toEqual({ grid: "square", cover: "yes" });
});

test("the user's own two pictures stay under a theme", () => {
  opened("markers: {start: a.png, finish: b.png}");
  chooseTheme([], "farm");
  expect(settings()).toEqual({ markers: { start: "a.png", finish: "b.png" }, theme: "farm" });
});

test("what was set aside for a section moves with it", () => {
  opened("sections: [{title: A, collect: said}, {title: B}]");
  choosePuzzle(["sections", 0], "");
  moveSection(0, 1);
  for (const place of [0, 1]) choosePuzzle(["sections", place], "collect");
  expect(settings().sections).toEqual([
    { title: "B", collect: "TREASURE" },
    { title: "A", collect: "said" },
  ]);
});

test("quick keystrokes in one field are undone together", () => {
  vi.useFakeTimers();
  opened("title: A\n");
  set(["count"], "2");
  for (const title of ["B", "Bo"]) set(["title"], title);
  vi.advanceTimersByTime(5000);
  set(["title"], "Book");
  vi.useRealTimers();
  const earlier = [1, 2, 3].map(() => {
    undo();
    return project().config;
  });
  expect(earlier).toEqual(["title: Bo\ncount: 2\n", "title: A\ncount: 2\n", "title: A\n"]);
});
