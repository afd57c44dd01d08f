// The book, as book_data.py and maze_data.py wrote it into the page.

import { byId } from "./elements.js";

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Box In points.
 * @typedef {[width: number, height: number]} Size
 * @typedef {"cover" | "book" | "answers"} DocumentKind
 * @typedef {"marked" | "plain" | "solved"} View
 * @typedef {{svg: string, size: Size, trim: Box | null, safe: Box | null}} PageData
 * @typedef {{kind: DocumentKind, isBound: boolean, bindsOnTheRight: boolean, pages: PageData[]}} DocumentData
 *
 * @typedef {object} Maze
 * @property {number} number
 * @property {string} fingerprint
 * @property {number} section Counted from 0.
 * @property {string | null} pupil
 * @property {string} instructions As printed above it, which is where a rule to follow is given. May be empty.
 * @property {number | null} effort
 * @property {[name: string, value: string][]} facts
 * @property {{document: DocumentKind, page: number, box: Box, isAnswer: boolean}[]} places
 * @property {{marked: string, plain: string, solved?: string}} views
 * @property {string | null} signs A view of its keys, arrows or stairs alone.
 * @property {Size} size Of its views.
 * @property {Box} box Where its walls stand on its views.
 * @property {number} grid
 * @property {string} plan JSON, for `Plan`.
 *
 * @typedef {object} Book
 * @property {string} command The reroll command, up to the maze's number.
 * @property {boolean} isMeasured False where a maze's measures would show a pupil's level.
 * @property {string[]} sections Their titles, which may be empty.
 * @property {DocumentData[]} documents
 * @property {Maze[]} mazes
 * @property {string[]} grids JSON, for `Grid`.
 * @property {string[]} paths
 */

/** @type {Book} */
export const book = JSON.parse(byId("data").textContent ?? "");

/**
 * Long outlines are stored once, and stand in the markup as "@number".
 * @param {string} markup
 */
export function drawing(markup) {
  const whole = markup.replace(/ d="@(\d+)"/g, (_, index) => ` d="${book.paths[index]}"`);
  return new DOMParser().parseFromString(whole, "image/svg+xml").documentElement;
}

/**
 * A pupil's maze goes by the pupil's name.
 * @param {Maze} maze
 */
export const nameOf = (maze) => maze.pupil ?? `Maze ${maze.number}`;
