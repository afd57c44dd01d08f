// The panel beside a maze, with its three modes: look, solve and replay.

/** @import { Maze } from "./book.js" */
/** @import { Go, Show } from "./place.js" */
/** @import { Reroll } from "./reroll.js" */
/** @import { Solver } from "./solving/solver.js" */
import { book, drawing } from "./book.js";
import { button, buttonsOf, byId, element, enable, markChosen, onChoice } from "./elements.js";
import { pagesById } from "./pages.js";
import { atMaze, showsOf } from "./place.js";
import { Player } from "./replay/player.js";
import { RerollControls } from "./reroll.js";

export class MazePanel {
  maze = book.mazes[0];
  player = new Player();

  /**
   * @param {Go} go
   * @param {Solver} solver
   * @param {Reroll} [reroll]
   */
  constructor(go, solver, reroll) {
    this.solver = solver;
    this.go = go;
    this.rerollControls = new RerollControls(reroll);
    for (const group of ["modes", "views"]) onChoice(group, (show) => go(atMaze(this.maze, show)));
  }

  /**
   * Returns what the stage is to show.
   * @type {(maze: Maze, show: Show) => Element[]}
   */
  show(maze, show) {
    this.maze = maze;
    const isLooking = show !== "solving" && show !== "replay";
    byId("looking").hidden = !isLooking;
    byId("solving").hidden = show !== "solving";
    byId("replay").hidden = show !== "replay";
    markChosen("modes", isLooking ? "marked" : show);
    markChosen("views", show);
    for (const choice of [...buttonsOf("modes"), ...buttonsOf("views")]) {
      const isOffered = showsOf(maze).some((offered) => offered === choice.value);
      enable(choice, isOffered);
      choice.title = isOffered ? "" : "This maze has no start or finish.";
    }

    if (show === "replay") return [this.player.load(maze)];
    if (show === "solving") return [drawing(maze.views.marked), this.solver.load(maze)];
    this.showFacts(maze);
    this.rerollControls.show(maze.number);
    return [drawing(maze.views[show] ?? maze.views.marked)];
  }

  stop() {
    this.player.pause();
    this.solver.stop();
  }

  /** @param {KeyboardEvent} event */
  takesKey(event) {
    return this.solver.takesKey(event);
  }

  /** @param {Maze} maze */
  showFacts({ facts, places }) {
    const entries = facts.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]);
    byId("facts").replaceChildren(...entries);
    const links = places.flatMap(({ document, page: number, isAnswer }) => {
      const page = pagesById.get(`${document}-${number}`);
      return page ? [button(() => this.go({ page }), {}, `${isAnswer ? "Answer page" : "Page"} ${number}`)] : [];
    });
    byId("page-links").replaceChildren(...links);
  }
}
