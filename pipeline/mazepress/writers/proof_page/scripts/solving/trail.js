// The line that a solver draws. It only ever takes passages and the rule's own leaps, which is how walls stop it.

/** @import { Lead } from "../geometry.js" */
/** @import { Point } from "../grid.js" */
/** @import { Plan } from "../plan.js" */
/** @import { Visit } from "./rule.js" */
import { CELL, distance, turnBetween } from "../grid.js";
import { Rule } from "./rule.js";

/** In degrees: two moves that differ by less go the same way. */
const SAME_WAY = 2;

export class Trail {
  /** Why the rule stopped the latest move. Empty if it did not. */
  refusal = "";
  /** @type {Lead | undefined} Where the dot stands, if that is on a road between its head and another cell. */
  lead;

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.rule = new Rule(plan);
    this.visits = [this.rule.start];
  }

  get cells() {
    return this.visits.map(({ cell }) => cell);
  }

  get latest() {
    return this.visits[this.visits.length - 1];
  }

  get head() {
    return this.latest.cell;
  }

  get tip() {
    return this.lead?.passed.at(-1) ?? this.plan.geometry.pointOf(this.head);
  }

  get isAtFinish() {
    return this.head === this.plan.route.at(-1);
  }

  get isSolved() {
    return this.rule.isGoal(this.latest);
  }

  get isAtDeadEnd() {
    return this.ways.every((cell) => this.rule.refusal(this.latest, cell) || this.placeOfReturn(cell) >= 0);
  }

  /** The cells that its head opens into, but for those that the rule has it leap over. */
  get passages() {
    const { plan, head } = this;
    const [allowed, leaps] = [this.rule.onwardCells(this.latest), this.rule.leaps(this.latest)];
    const isUnderLeap = (/** @type {number} */ cell) =>
      leaps.some((far) => Math.abs(turnBetween(plan.bearingOf([head, far]), plan.bearingOf([head, cell]))) < SAME_WAY);
    return plan.exits[head].filter((cell) => allowed.includes(cell) || !isUnderLeap(cell));
  }

  /** The leaps from its head to another piece of the maze, as by stairs to another floor. */
  get crossings() {
    return this.rule.leaps(this.latest).filter((cell) => this.plan.pieces[cell] !== this.plan.pieces[this.head]);
  }

  /** Every cell that a solver may try next. */
  get ways() {
    return [...this.passages, ...this.rule.leaps(this.latest)];
  }

  /**
   * Coming onto its own line with nothing gained, it is cut back to there. One step back is never refused.
   * @param {number} cell One of its `ways`.
   */
  moveTo(cell) {
    this.lead = undefined;
    const isStepBack = this.visits.at(-2)?.cell === cell;
    this.refusal = isStepBack ? "" : this.rule.refusal(this.latest, cell);
    if (this.refusal) return;
    const earlier = this.placeOfReturn(cell);
    if (earlier < 0) this.visits.push(this.rule.after(this.latest, cell));
    else this.visits.length = earlier + 1;
  }

  /**
   * Which of its visits a move to this cell would repeat, or -1.
   * @param {number} cell
   */
  placeOfReturn(cell) {
    const next = this.rule.after(this.latest, cell);
    return this.visits.findLastIndex((visit) => this.rule.repeats(next, visit));
  }

  /** @param {number} steps */
  takeBack(steps) {
    this.restore(this.visits.slice(0, Math.max(1, this.visits.length - steps)));
  }

  /** @param {Visit[]} visits As it once had them. */
  restore(visits) {
    this.refusal = "";
    this.lead = undefined;
    this.visits = [...visits];
  }

  /**
   * Draws a line anew from the start, for as far as the maze allows it.
   * @param {number[]} cells
   */
  retrace(cells) {
    this.takeBack(Infinity);
    for (const cell of cells.slice(1)) {
      if (!this.ways.includes(cell)) return;
      this.moveTo(cell);
    }
  }

  /**
   * Steps on for as long as a passage heads for the point, and the rule lets it.
   * @param {Point} point
   */
  pullToward(point) {
    const { geometry } = this.plan;
    while (!this.isSolved) {
      const cell = geometry.pulledTo(this.head, this.passages, point);
      if (cell !== undefined) this.moveTo(cell);
      if (cell === undefined || this.refusal) break;
    }
    if (this.isSolved) return;
    const open = this.passages.filter(
      (cell) => cell === this.visits.at(-2)?.cell || !this.rule.refusal(this.latest, cell),
    );
    this.lead = geometry.leadFrom(this.head, open, point) ?? this.lead;
  }

  /**
   * Leaps to the cell at `point`, if the rule has such a leap. A hand on its way there may have pulled the dot along
   * some passages, so the steps that only came nearer are taken back for it.
   * @param {Point} point
   */
  leapTo(point) {
    const { plan, rule, visits } = this;
    if (this.isSolved || !plan.rule) return;
    const cell = plan.geometry.cellAt(point);
    if (cell === this.head || this.passages.includes(cell)) return;
    const away = (/** @type {number} */ place) => distance(plan.geometry.pointOf(visits[place].cell), point);
    for (let place = visits.length - 1; place >= 0; place--) {
      if (rule.leaps(visits[place]).includes(cell)) {
        visits.length = place + 1;
        this.moveTo(cell);
        return;
      }
      if (place === 0 || away(place - 1) <= away(place) || plan.isLeap([visits[place - 1].cell, visits[place].cell]))
        return;
    }
  }

  /**
   * The cell at `point`, or -1 if that lies off the maze or its roads.
   * @param {Point} point
   */
  cellNear(point) {
    const cell = this.plan.geometry.cellAt(point);
    return this.plan.geometry.strayFrom(cell, point) < CELL ? cell : -1;
  }

  /** @param {Point} point */
  runsThrough(point) {
    return this.cells.includes(this.cellNear(point));
  }

  /**
   * Goes on from an earlier part of the line, if a passage leads off it from there toward `to`. Says whether one does.
   * @type {(from: Point, to: Point) => boolean}
   */
  branchOff(from, to) {
    const { visits, cells, lead } = this;
    if (!this.cutAt(from)) return false;
    if (this.plan.geometry.strayFrom(this.head, to) < CELL) this.pullToward(to);
    if (!cells.includes(this.head)) return true;
    this.restore(visits);
    this.lead = lead;
    return false;
  }

  /**
   * Cuts it back to its latest visit to the cell at `point`, if it runs through that cell.
   * @param {Point} point
   */
  cutAt(point) {
    const place = this.cells.lastIndexOf(this.cellNear(point));
    if (place >= 0) this.takeBack(this.visits.length - 1 - place);
    return place >= 0;
  }

  /**
   * A move that the rule allows comes first, so that taps can lead out of a dead end with what was fetched there.
   * @param {Point} point
   * @param {number[]} uncut A line that it was cut back from. A tap on the part rubbed out brings that back.
   */
  tapAt(point, uncut = []) {
    const cell = this.cellNear(point);
    const place = uncut.indexOf(cell, this.visits.length);
    if (!this.isSolved && this.rule.onwardCells(this.latest).includes(cell)) this.moveTo(cell);
    else if (place >= 0 && !this.cells.includes(cell)) this.retrace(uncut.slice(0, place + 1));
    else if (!this.cutAt(point)) this.pullToward(point);
  }
}
