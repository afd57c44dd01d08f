/** The rows of a class list's table, the edits that a teacher makes to them, and the file that holds them. */
import type { ClassRow } from "../engine/protocol";

export const TAKEN_OFF = "it was taken off the list";

export function isPupil(row: ClassRow): boolean {
  return !row.leftOut;
}

/** Its word follows the name, unless it is a word of its own, such as a nickname. */
export function renamed(row: ClassRow, name: string): ClassRow {
  const isOwnWord = !row.name.startsWith(row.word);
  const staysTrue = row.word.includes(" ") && name.startsWith(`${row.word} `);
  return { ...row, name, word: isOwnWord || staysTrue ? row.word : firstWordOf(name), readings: [], lockedAs: [] };
}

/** A row in doubt becomes the pupils of one of its `readings`. */
export function readAs(row: ClassRow, names: string[]): ClassRow[] {
  return names.map((name) => renamed(row, name));
}

export function firstWordOf(name: string): string {
  return name.trim().split(/[\s,]/)[0] as string;
}

/** As mazepress reads it back: "yes" under "Include" has a name printed as it stands. */
export function asCsv(rows: ClassRow[], withLockedNames: boolean): string {
  const cellsOf = (row: ClassRow) => [
    row.name,
    row.level,
    row.word === firstWordOf(row.name) ? "" : row.word,
    row.leftOut ? "no" : row.readings.length ? "" : "yes",
    row.lockedAs.join("|"),
  ];
  const quoted = (cell: string) => (/[",;\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = [["Name", "Difficulty", "Word", "Include", "Locked as"], ...rows.filter(hasAName).map(cellsOf)];
  // The first character tells Excel that the file is UTF-8.
  return `\ufeff${lines.map((cells) => `${(withLockedNames ? cells : cells.slice(0, -1)).map(quoted).join()}\n`).join("")}`;
}

export function hasAName(row: ClassRow): boolean {
  return row.name.trim() !== "";
}
