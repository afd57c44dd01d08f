// How a maze stands at one moment of its replay, and the steps that change it.

/** @import { Pair } from "../grid.js" */
/** @import { Plan } from "../plan.js" */

/**
 * @typedef {"solid" | "carved" | "held" | "frontier" | "searched"} Floor
 *
 * @typedef {object} Step
 * @property {string} say
 * @property {number} [head] The cell where the work is.
 * @property {Pair[]} [open] Passages.
 * @property {number[]} [raze] Walls.
 * @property {number[]} [build] Walls.
 * @property {Partial<Record<Floor, number[]>>} [paint] Cells.
 * @property {Pair} [walk] A piece of a line that lasts until the next passage opens.
 * @property {Pair} [trace] A piece of the route.
 * @property {boolean} [isFinished] From here on, the maze's letters or numbers show.
 *
 * @typedef {Floor | "walk" | "route" | "newest" | "head"} Ink
 *
 * @typedef {object} Chapter One stage of the replay.
 * @property {string} name For its button.
 * @property {string} title
 * @property {string} explanation
 * @property {Partial<Record<Ink, string>>} key What its colours mean.
 * @property {Step} setting How it begins.
 * @property {Step[]} steps
 */

export class Scene {
  /** @type {Pair[]} */
  tunnels = [];
  /** @type {Pair[]} */
  walk = [];
  /** @type {Pair[]} */
  route = [];
  /** @type {Step} */
  latest = { say: "" };
  isFinished = false;

  /** @param {Plan} plan */
  constructor({ grid }) {
    this.grid = grid;
    this.standing = grid.walls.map(() => true);
    /** @type {Floor[]} */
    this.floors = grid.centres.map(() => "solid");
  }

  /** @param {Step} step */
  take(step) {
    this.latest = step;
    this.isFinished ||= Boolean(step.isFinished);
    for (const passage of step.open ?? []) {
      const wall = this.grid.wallBetween(passage);
      if (wall === undefined) this.tunnels.push(passage);
      else this.standing[wall] = false;
      for (const cell of passage) if (this.floors[cell] === "solid") this.floors[cell] = "carved";
      this.walk = [];
    }
    for (const wall of step.raze ?? []) this.standing[wall] = false;
    for (const wall of step.build ?? []) this.standing[wall] = true;
    for (const [floor, cells] of Object.entries(step.paint ?? {})) {
      for (const cell of cells) this.floors[cell] = /** @type {Floor} */ (floor);
    }
    if (step.walk) this.walk.push(step.walk);
    if (step.trace) this.route.push(step.trace);
  }
}
