// The line that a solver draws. It only ever follows passages, which is how walls stop it.

/** @import { Point } from "../grid.js" */
/** @import { Plan } from "../plan.js" */
import { bearingTo, distance, turnBetween } from "../grid.js";

/** In degrees. It lets a hand cut a square corner, at 45, but not slip round a hexagon's wall, at 60. */
const WIDEST_PULL = 53;

export class Trail {
  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.cells = [plan.route[0]];
  }

  get head() {
    return this.cells[this.cells.length - 1];
  }

  get tip() {
    return this.plan.grid.centres[this.head];
  }

  get isAtFinish() {
    return this.head === this.plan.route.at(-1);
  }

  get isSolved() {
    const { hasRule, route } = this.plan;
    return this.isAtFinish && (!hasRule || this.cells.every((cell, index) => cell === route[index]));
  }

  /**
   * Coming onto its own line, it is cut back to there.
   * @param {number} cell One that the head opens into, or one of the trail's own.
   */
  moveTo(cell) {
    const earlier = this.cells.lastIndexOf(cell);
    if (earlier < 0) this.cells.push(cell);
    else this.cells.length = earlier + 1;
  }

  /** @param {number} steps */
  takeBack(steps) {
    this.cells.length = Math.max(1, this.cells.length - steps);
  }

  /**
   * Steps on for as long as a passage heads for the point. It does not find its own way round a wall.
   * @param {Point} point
   */
  pullToward(point) {
    const { exits, grid } = this.plan;
    const away = (/** @type {number} */ cell) => distance(grid.centres[cell], point);
    const headsThere = (/** @type {number} */ cell) =>
      away(cell) < away(this.head) &&
      Math.abs(turnBetween(bearingTo(this.tip, point), bearingTo(this.tip, grid.centres[cell]))) < WIDEST_PULL;
    const holdsPoint = (/** @type {number} */ cell) => grid.neighbours(cell).every((other) => away(cell) < away(other));
    const isBehindWall = () =>
      grid.neighbours(this.head).some((cell) => !exits[this.head].includes(cell) && holdsPoint(cell));
    while (!this.isSolved && !isBehindWall()) {
      const [nearest] = exits[this.head].filter(headsThere).sort((one, other) => away(one) - away(other));
      if (nearest === undefined) return;
      this.moveTo(nearest);
    }
  }

  /**
   * Cuts it back to the cell at `point`, if it runs through that cell.
   * @param {Point} point
   */
  cutAt(point) {
    const distances = this.plan.grid.centres.map((centre) => distance(centre, point));
    const cell = distances.indexOf(distances.reduce((least, one) => Math.min(least, one)));
    const isOnTrail = this.cells.includes(cell);
    if (isOnTrail) this.moveTo(cell);
    return isOnTrail;
  }
}
