// The viewer: one page or one maze at a time, with previous and next.

/** @import { Maze } from "./book.js" */
/** @import { Page } from "./pages.js" */
/** @import { Place, Show } from "./place.js" */
/** @import { Reroll } from "./reroll.js" */
/** @import { Lines } from "./solving/solver.js" */
import { book, drawing, nameOf } from "./book.js";
import { button, byId, element, enable, onPress } from "./elements.js";
import { MazePanel } from "./maze_panel.js";
import { contentsOf, guidesOf, pageName, styleOver } from "./pages.js";
import { atMaze, pageOf, placeBeside } from "./place.js";
import { Solver } from "./solving/solver.js";
import { Stage } from "./stage.js";
import { Touches } from "./touches.js";

/**
 * @typedef {object} Host What the viewer stands in: the page on its own, or a frame.
 * @property {() => void} close Must lead to `hide`.
 * @property {(lines: Lines) => void} keep Keeps what has been drawn, for when this page is gone.
 * @property {(place: Place) => void} [moved]
 * @property {Reroll} [reroll] Without it, the viewer gives the command.
 */

/** The pages of a book that is bound on the right go on to the left, and so do the arrows that turn them. */
const TURNS_LEFTWARD = book.documents.some(({ isBound, bindsOnTheRight }) => isBound && bindsOnTheRight);

/** @type {Record<string, string>} The id of the button that each key presses. */
const SHORTCUTS = {
  Escape: "close",
  PageUp: "previous",
  PageDown: "next",
  ArrowLeft: TURNS_LEFTWARD ? "next" : "previous",
  ArrowRight: TURNS_LEFTWARD ? "previous" : "next",
  "+": "larger",
  "=": "larger",
  "-": "smaller",
  0: "whole",
};

export class Viewer {
  dialog = /** @type {HTMLDialogElement} */ (byId("viewer"));
  stage = new Stage();
  /** @type {Place | null} */
  place = null;
  /** @type {Page | undefined} The page in view, or the one that holds the maze in view. */
  page;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.solver = new Solver(this.stage, host.keep);
    this.panel = new MazePanel((place) => this.go(place), this.solver, host.reroll);
    this.touches = new Touches(
      this.stage,
      (point) => this.solver.strokeFrom(point),
      (side) => this.turn(side > 0 === TURNS_LEFTWARD ? -1 : 1),
    );
    byId("turning").classList.toggle("leftward", TURNS_LEFTWARD);
    onPress(byId("previous"), () => this.turn(-1));
    onPress(byId("next"), () => this.turn(1));
    onPress(byId("close"), () => host.close());
    // The browser may close a dialog itself, as for a phone's back gesture.
    this.dialog.addEventListener("close", () => this.place && !this.dialog.open && host.close());
    document.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** @param {Place} place */
  show(place) {
    this.place = place;
    this.page = pageOf(place, this.page);
    this.touches.forget();
    this.panel.stop();
    byId("side").hidden = "page" in place;
    if (!this.dialog.open) {
      holdOverviewStill(true);
      this.dialog.showModal();
    }
    if ("page" in place) this.showPage(place.page);
    else this.showMaze(place.maze, place.show);
    enable(byId("previous"), Boolean(placeBeside(place, -1)));
    enable(byId("next"), Boolean(placeBeside(place, 1)));
    const focused = document.activeElement;
    if (!this.dialog.contains(focused) || focused?.closest("[hidden]")) this.stage.area.focus();
  }

  hide() {
    this.place = null;
    this.page = undefined;
    this.touches.forget();
    this.panel.stop();
    this.dialog.close();
    holdOverviewStill(false);
  }

  /** @param {Place} place */
  go(place) {
    this.show(place);
    this.host.moved?.(place);
  }

  /** @param {-1 | 1} offset */
  turn(offset) {
    const beside = this.place && placeBeside(this.place, offset);
    if (beside) this.go(beside);
  }

  /** @param {Page} page */
  showPage(page) {
    const count = page.document.pages.length;
    const hint = page.mazes.length ? "Choose a maze to solve or replay it" : "";
    showTitles(count > 1 ? `${pageName(page)} of ${count}` : pageName(page), [contentsOf(page), hint]);
    const mazeButtons = page.mazes.map(({ maze, box, isAnswer }) => {
      const label = element("span", {}, maze.pupil ? `Open: ${maze.pupil}` : `Open maze ${maze.number}`);
      const open = () => this.go(atMaze(maze, isAnswer ? "solved" : "marked"));
      return button(open, { style: styleOver(page, box) }, label);
    });
    this.stage.show([drawing(page.svg), ...guidesOf(page), ...mazeButtons], page.size, true);
  }

  /** @type {(maze: Maze, show: Show) => void} */
  showMaze(maze, show) {
    const numbered = book.mazes.length > 1 ? `Maze ${maze.number} of ${book.mazes.length}` : "Maze 1";
    const section = book.sections[maze.section];
    if (maze.pupil) showTitles(nameOf(maze), [numbered, section]);
    else showTitles(numbered, [section]);
    this.stage.show(this.panel.show(maze, show), maze.size, false);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!this.place || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof HTMLInputElement && event.key !== "Escape") return;
    if (!this.panel.takesKey(event)) {
      const isScrolling = event.key.startsWith("Arrow") && event.target === this.stage.area && this.stage.scrollsAcross;
      if (isScrolling || !SHORTCUTS[event.key]) return;
      byId(SHORTCUTS[event.key]).click();
    }
    event.preventDefault();
  }
}

/** @type {(title: string, details: string[]) => void} */
function showTitles(title, details) {
  byId("title").replaceChildren(element("bdi", {}, title));
  const parts = details.filter(Boolean).flatMap((detail) => [" · ", element("bdi", {}, detail)]);
  byId("subtitle").replaceChildren(...parts.slice(1));
}

/**
 * Padding takes the place of its scrollbar, or the pages would grow and shift.
 * @param {boolean} isHeld
 */
function holdOverviewStill(isHeld) {
  const root = document.documentElement;
  root.style.setProperty("--scrollbar", `${window.innerWidth - root.clientWidth}px`);
  root.classList.toggle("viewing", isHeld);
}
