import { expect, test } from "vitest";
import type { Edit } from "../src/engine/protocol";
import { buttonWords, inFormWords, placeInWords } from "../src/form/wording";
import type { Path } from "../src/project/config";

const file = "book.yaml";

test.each<[string, Path, string]>([
  ["Write `min_path: 4mm` or less.", [], "Set “Narrowest corridor” to 4mm or less."],
  ["There is neither. Add `contents: yes`.", [], "There is neither. Tick “Table of contents”."],
  ["Use `answer_layout: auto`, or remove `weave`.", [], "Use “Answers on a page: Auto”, or remove “Bridges”."],
  ["Remove `spine`.", ["cover", "spine"], "Remove “Width of the spine”."],
  ["Raise `up_to`.", ["sections", 1, "follow"], "Raise “Largest number”."],
  ["Write `size: 10..20`.", [], "Set “Size” to 10 to 20."],
  ["Remove a `blank`.", ["back_pages"], "Remove a “Blank”."],
])("%j names no key beside the form", (message, near, words) => {
  expect(inFormWords(message, near)).toBe(words);
});

test.each<[Edit[], string]>([
  [[0, 2].map((at) => ({ file, kind: "set", path: ["sections", at, "weave"], value: "0" })), "Set “Bridges” to 0"],
  [[{ file, kind: "set", path: ["difficulty"], value: "easy..hard" }], "Set “How hard” to Easy to Hard"],
  [[{ file, kind: "set", path: ["single_sided"], value: "yes" }], "Tick “Leave the backs blank”"],
  [[{ file, kind: "set", path: ["grid", 1], value: "hex" }], "Use “Hex”"],
  [[{ file, kind: "set", path: ["shape"], value: { text: "ZOE" } }], "Use the word “ZOE”"],
  [[{ file, kind: "remove", path: ["isbn"] }], "Clear “ISBN”"],
  [[{ file, kind: "remove", path: ["booklet"] }], "Untick “Also make a folded booklet”"],
  [[{ file, kind: "remove", path: ["no_such_key"] }], "Remove it"],
])("the button for %j", (edits, words) => {
  expect(buttonWords({ label: "Remove it", isLiteral: true, edits, action: null })).toBe(words);
});

test("a label that says more than its edits is kept", () => {
  const edits: Edit[] = [{ file, kind: "set", path: ["count"], value: "24" }];
  expect(buttonWords({ label: "Add 8 mazes", isLiteral: false, edits, action: null })).toBe("Add 8 mazes");
});

test("a place is a section and a field", () => {
  const paths: Path[] = [["sections", 1, "difficulty"], ["sections", 0], ["isbn"], []];
  expect(paths.map(placeInWords)).toEqual(["Section 2, How hard", "Section 1", "ISBN", ""]);
});
