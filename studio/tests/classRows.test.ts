import { expect, test } from "vitest";
import type { ClassRow } from "../src/engine/protocol";
import { asCsv, renamed } from "../src/project/classRows";

function row(name: string, word: string, given: Partial<ClassRow> = {}): ClassRow {
  return { name, word, level: "", lockedAs: [], remark: "", leftOut: "", readings: [], ...given };
}

test.each([
  ["Anm Lee", "Anm", "Ann Lee", "Ann"],
  ["Mary Jane Fxo", "Mary Jane", "Mary Jane Fox", "Mary Jane"],
  ["Robert Kya", "Bob", "Robert Kay", "Bob"],
  ["", "", "Z", "Z"],
])("%s, who spells %s, is corrected to %s and spells %s", (name, word, corrected, spelled) => {
  expect(renamed(row(name, word), corrected).word).toBe(spelled);
});

test("a corrected name gets a new maze, since the locked one may spell the mistake", () => {
  expect(renamed(row("Anm", "Anm", { lockedAs: ["Anm"] }), "Ann").lockedAs).toEqual([]);
});

test("the file says which rows are sure, and holds no remark", () => {
  const rows = [
    row('Ben "B" Kay, Jr', "Benny", { level: "hard", remark: "nut allergy" }),
    row("Red table", "Red", { leftOut: "the name of a group" }),
    row("Cy Fox EHCP", "Cy", { readings: [["Cy Fox"]], lockedAs: ["Fox Cy"] }),
    row(" ", ""),
  ];
  expect(asCsv(rows, false)).toBe(
    '\ufeffName,Difficulty,Word,Include\n"Ben ""B"" Kay, Jr",hard,Benny,yes\nRed table,,,no\nCy Fox EHCP,,,\n',
  );
  expect(asCsv(rows, true)).toContain("Cy Fox EHCP,,,,Fox Cy\n");
});
