// What the viewer shows, and how an address names it: "page=book-3", "maze=5" or "maze=5&show=solved".

/** @import { Maze, View } from "./book.js" */
/** @import { Page } from "./pages.js" */
import { book } from "./book.js";
import { pages, pagesById } from "./pages.js";

/**
 * @typedef {View | "solving" | "replay"} Show
 * @typedef {{page: Page} | {maze: Maze, show: Show}} Place
 * @typedef {(place: Place) => void} Go
 */

/**
 * A maze without ends cannot be solved, so its replay could only show its making.
 * @type {(maze: Maze) => Show[]}
 */
export function showsOf(maze) {
  if (maze.views.solved) return ["marked", "plain", "replay", "solved", "solving"];
  return book.isMeasured ? ["marked", "plain", "replay"] : ["marked", "plain"];
}

/** @type {(maze: Maze, wanted?: string | null) => Place} */
export const atMaze = (maze, wanted) => ({ maze, show: showsOf(maze).find((show) => show === wanted) ?? "marked" });

/** @type {(target: string) => Place | null} */
export function placeNamed(target) {
  const given = new URLSearchParams(target);
  const page = pagesById.get(given.get("page") ?? "");
  const maze = book.mazes[Number(given.get("maze")) - 1];
  if (page) return { page };
  return maze ? atMaze(maze, given.get("show")) : null;
}

/** @param {Place} place */
export function targetOf(place) {
  if ("page" in place) return `page=${place.page.id}`;
  return place.show === "marked" ? `maze=${place.maze.number}` : `maze=${place.maze.number}&show=${place.show}`;
}

/**
 * A maze stands on a page of puzzles and on one of answers. If it was opened from either, that is its page.
 * @type {(place: Place, before?: Page) => Page | undefined}
 */
export function pageOf(place, before) {
  if ("page" in place) return place.page;
  const { maze, show } = place;
  if (before?.mazes.some((held) => held.maze === maze)) return before;
  const wantsAnswer = before?.mazes[0]?.isAnswer ?? show === "solved";
  const { document, page } = maze.places.find(({ isAnswer }) => isAnswer === wantsAnswer) ?? maze.places[0];
  return pagesById.get(`${document}-${page}`);
}

/** @type {(place: Place, offset: -1 | 1) => Place | null} */
export function placeBeside(place, offset) {
  if ("page" in place) {
    const page = pages[pages.indexOf(place.page) + offset];
    return page ? { page } : null;
  }
  const maze = book.mazes[place.maze.number - 1 + offset];
  return maze ? atMaze(maze, place.show) : null;
}
