// One stroke of a finger, a pen or a mouse over a maze. It draws nothing until it has taken hold of the dot.

/** @import { Point } from "../grid.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Visit } from "./rule.js" */
import { between, CELL, distance } from "../grid.js";

/** In pixels: how far off a finger may land and still hold the dot. */
const FINGER_REACH = 28;
/** A pointer farther than this from the dot has lost it, as after going through a wall. */
const LEASH = 1.8 * CELL;
/** Against the straight line: how far a hand may go on its way from one staircase to the other. */
const LONGEST_FLIGHT = 2;

export class Stroke {
  isDrawing = false;
  travelled = 0;
  /** @type {{visits: Visit[], travelled: number}[]} The trail as it was on each staircase, the latest first. */
  takeOffs = [];

  /**
   * @param {Pen} pen
   * @param {Point} start On the screen, as are the points that it follows.
   * @param {(isOver: boolean) => void} changed
   */
  constructor(pen, start, changed) {
    this.pen = pen;
    this.trail = pen.trail;
    this.changed = changed;
    this.first = this.last = pen.pointAt(start);
    this.before = [...this.trail.visits];
    this.reach = Math.max(CELL / 2, FINGER_REACH * pen.unitsAPixel);
    this.startsOverStairs = this.trail.crossings.includes(this.trail.cellNear(this.first));
    this.holdsDot = this.startsOverStairs || this.isAtDot(this.first);
    /** @type {Point | null} Where it last was on the line, if it began there. */
    this.onLine = this.trail.runsThrough(this.first) ? this.first : null;
  }

  /**
   * In a scene, the dot's whole clearing counts, and so does the road just ahead of it.
   * @param {Point} point
   */
  isAtDot(point) {
    const { tip, head, plan } = this.trail;
    return Math.min(distance(point, tip), plan.geometry.strayFrom(head, point)) < this.reach;
  }

  /** @param {Point[]} points */
  follow(points) {
    if (!this.isDrawing) this.before = [...this.trail.visits]; // another finger may have drawn since this one landed
    for (const to of points.map((point) => this.pen.pointAt(point))) {
      // A quick hand skips cells between two events, so the line between them is followed.
      const [from, parts] = [this.last, Math.ceil(distance(this.last, to) / (CELL / 4))];
      for (let part = 1; part <= parts; part++) this.reachTo(between(from, to, part / parts));
    }
    if (this.isDrawing) this.changed(false);
  }

  /** @param {Point} point */
  reachTo(point) {
    const { trail } = this;
    this.travelled += distance(this.last, point);
    this.last = point;
    this.isDrawing ||= this.takesHold(point);
    if (!this.isDrawing) return;
    this.holdsDot = true;
    if (trail.crossings.length) this.noteTakeOff();
    trail.leapTo(point);
    this.landOnStairs(point);
    if (trail.plan.geometry.strayFrom(trail.head, point) < Math.max(LEASH, this.reach)) trail.pullToward(point);
  }

  /**
   * By beginning on the dot, by coming to it, or by turning off the line. Merely brushing the line cuts nothing.
   * @param {Point} point
   */
  takesHold(point) {
    const { trail } = this;
    if (this.startsOverStairs) trail.tapAt(this.first);
    if (this.holdsDot || this.isAtDot(point)) return true;
    if (!this.onLine) return false;
    if (!trail.runsThrough(point)) return trail.branchOff(this.onLine, point);
    this.onLine = point;
    return false;
  }

  noteTakeOff() {
    const { trail } = this;
    if (trail.plan.geometry.cellAt(this.last) !== trail.head) return;
    const others = this.takeOffs.filter(({ visits }) => visits.at(-1)?.cell !== trail.head);
    this.takeOffs = [{ visits: [...trail.visits], travelled: this.travelled }, ...others];
  }

  /**
   * A hand that crosses the floor to the other staircase may pull the dot along, or rub out the line. That is undone.
   * @param {Point} point
   */
  landOnStairs(point) {
    const { trail } = this;
    if (!this.takeOffs.length || trail.isSolved) return;
    const cell = trail.cellNear(point);
    if (cell === trail.head || trail.passages.includes(cell)) return;
    const takeOff = this.takeOffs.find(({ visits, travelled }) => {
      const stairs = visits[visits.length - 1];
      const straight = distance(trail.plan.geometry.pointOf(stairs.cell), point);
      return trail.rule.leaps(stairs).includes(cell) && this.travelled - travelled < LONGEST_FLIGHT * straight;
    });
    if (!takeOff) return;
    trail.restore(takeOff.visits);
    trail.moveTo(cell);
  }

  tap() {
    this.trail.tapAt(this.first, this.pen.drafts.uncut);
    this.changed(true);
  }

  end() {
    if (this.isDrawing) this.changed(true);
  }

  /** It turned out to be half of a pinch. */
  cancel() {
    if (!this.isDrawing) return;
    this.trail.restore(this.before);
    this.changed(false);
  }
}
