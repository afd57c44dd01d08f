// Where a maze's cells and passages lie. The solver knows the page only through `Geometry`.

/** @import { Grid, Pair, Point } from "./grid.js" */
import { bearingTo, between, distance, turnBetween } from "./grid.js";

/**
 * @typedef {object} Lead A place part of the way along a road.
 * @property {number} toward The cell at the road's other end.
 * @property {Point[]} passed The road's line up to the place.
 * @property {Point[]} ahead The rest of it.
 *
 * @typedef {object} Geometry Lengths are hundredths of a cell, and bearings are degrees clockwise from the right.
 * @property {string} noWay What the page says when a key points where no passage leads.
 * @property {(cell: number) => Point} pointOf Where the dot stands in a cell.
 * @property {(point: Point) => number} cellAt
 * @property {(passage: Pair) => string} stepPath The line along a passage, as an SVG path.
 * @property {(end: 0 | 1) => string} endPath The line between the start's (0) or the finish's (1) cell and the outside.
 * @property {(passage: Pair) => number} bearingOf Which way a passage sets out from its first cell.
 * @property {(cell: number, point: Point) => number} strayFrom How far a pointer is from holding a dot in this cell.
 * @property {(cell: number, onward: number[], point: Point) => number | undefined} pulledTo To which of the `onward`
 *   cells a pointer draws the dot, if to any. It must bring the dot nearer, so that a pull comes to an end.
 * @property {(cell: number, onward: number[], point: Point) => Lead | undefined} leadFrom Where a pointer holds the dot
 *   on its way to one of the `onward` cells.
 */

/** In degrees. It lets a hand cut a square corner, at 45, but not slip round a hexagon's wall, at 60. */
const WIDEST_PULL = 53;

/**
 * Cells that touch, with walls between them.
 * @implements {Geometry}
 */
export class WalledCells {
  noWay = "A wall is in the way.";

  /**
   * @param {Grid} grid
   * @param {number[][]} exits For each cell, those that it opens into.
   * @param {{cell: number, door: number | undefined}[]} ends The start and the finish.
   */
  constructor(grid, exits, ends) {
    this.grid = grid;
    this.exits = exits;
    this.ends = ends;
  }

  /** @param {number} cell */
  pointOf(cell) {
    return this.grid.centres[cell];
  }

  /** @param {Point} point */
  cellAt(point) {
    const distances = this.grid.centres.map((centre) => distance(centre, point));
    return distances.indexOf(distances.reduce((least, one) => Math.min(least, one)));
  }

  /** @param {Pair} passage */
  stepPath(passage) {
    return this.grid.stepPath(passage);
  }

  /** @param {0 | 1} end */
  endPath(end) {
    return `M${this.pointOf(this.ends[end].cell)}L${this.outsideDoor(end, 0)}`;
  }

  /** @param {Pair} passage */
  bearingOf([from, to]) {
    return bearingTo(this.pointOf(from), this.pointOf(to));
  }

  /** @type {Geometry["strayFrom"]} */
  strayFrom(cell, point) {
    return distance(this.pointOf(cell), point);
  }

  /**
   * A passage must head for the point. The dot does not find its own way round a wall.
   * @type {Geometry["pulledTo"]}
   */
  pulledTo(cell, onward, point) {
    const { grid, exits } = this;
    const away = (/** @type {number} */ other) => this.strayFrom(other, point);
    const holdsPoint = (/** @type {number} */ one) => grid.neighbours(one).every((other) => away(one) < away(other));
    const isBehindWall = grid.neighbours(cell).some((other) => !exits[cell].includes(other) && holdsPoint(other));
    if (isBehindWall) return undefined;
    const pull = bearingTo(this.pointOf(cell), point);
    const headsThere = (/** @type {number} */ other) =>
      away(other) < away(cell) && Math.abs(turnBetween(pull, this.bearingOf([cell, other]))) < WIDEST_PULL;
    return onward.filter(headsThere).sort((one, other) => away(one) - away(other))[0];
  }

  /** Cells are small, so the dot stands in their middles. */
  leadFrom() {
    return undefined;
  }

  /**
   * A point `reach` outside the door of the start (0) or the finish (1). Without a door, the middle of its cell.
   * @type {(end: 0 | 1, reach: number) => Point}
   */
  outsideDoor(end, reach) {
    const { cell, door } = this.ends[end];
    const centre = this.pointOf(cell);
    if (door === undefined) return centre;
    const gate = this.grid.walls[door][1];
    return between(centre, gate, 1 + reach / distance(centre, gate));
  }
}
