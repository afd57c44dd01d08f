// Solving a maze on the screen: the keys, the buttons, and what is said of the progress.

/** @import { Maze } from "../book.js" */
/** @import { Point } from "../grid.js" */
/** @import { Stage } from "../stage.js" */
/** @import { Ways } from "./arrows.js" */
import { byId, enable, onPress, setText } from "../elements.js";
import { Plan } from "../plan.js";
import { ARROW_BEARINGS, pickWay, waysToward } from "./arrows.js";
import { Drafts } from "./drafts.js";
import { Pen } from "./pen.js";
import { Stroke } from "./stroke.js";
import { Trail } from "./trail.js";

/** @typedef {Record<string, number[][]>} Lines The `Drafts` of each maze that has been begun. */

export class Solver {
  /** @type {Pen | null} */
  pen = null;
  /** @type {Ways | null} Those that the last key offered. */
  choice = null;
  /** @type {Lines} So that a look at the answer, or at another maze, loses no work. */
  lines = {};
  /** Of the maze in hand. Pupils may share a maze, and a number may get another maze, so it holds both. */
  key = "";

  /**
   * @param {Stage} stage
   * @param {(lines: Lines) => void} keep
   */
  constructor(stage, keep) {
    this.stage = stage;
    this.keep = keep;
    onPress(byId("undo"), () => this.takeBack(1));
    onPress(byId("clear"), () => this.takeBack(Infinity));
    onPress(byId("recall"), () => this.bringBack());
  }

  /**
   * Returns the drawing to lay over the maze.
   * @param {Maze} maze
   */
  load(maze) {
    const trail = new Trail(new Plan(maze));
    this.key = `${maze.number}:${maze.fingerprint}`;
    const drafts = new Drafts(this.lines[this.key] ?? [trail.cells]);
    trail.retrace(drafts.inHand);
    setText("instructions", maze.instructions);
    this.pen = new Pen(trail, drafts);
    this.stage.subject = this.pen.dot;
    this.update();
    return this.pen.svg;
  }

  stop() {
    this.pen = null;
    this.stage.subject = null;
  }

  /** @param {Point} point On the screen. */
  strokeFrom(point) {
    // Scrolling before the stroke is over would move the maze under the finger.
    return this.pen ? new Stroke(this.pen, point, (isOver) => (isOver ? this.settle() : this.update())) : undefined;
  }

  /** @param {number} steps */
  takeBack(steps) {
    this.pen?.trail.takeBack(steps);
    this.settle();
  }

  bringBack() {
    this.pen?.drafts.bringBack();
    this.pen?.trail.retrace(this.pen.drafts.inHand);
    this.settle();
  }

  /**
   * After each stroke, tap, key or button.
   * @param {Ways | null} choice
   */
  settle(choice = null, isBlocked = false) {
    if (!this.pen) return;
    const { drafts, trail } = this.pen;
    drafts.note(trail.cells);
    this.lines[this.key] = drafts.lines;
    this.update(choice, isBlocked);
    this.stage.keepSubjectInSight();
    this.keep(this.lines);
  }

  /** @param {KeyboardEvent} event */
  takesKey({ key, repeat }) {
    if (!this.pen) return false;
    if (key === "Backspace") this.takeBack(1);
    else if (!(key in ARROW_BEARINGS)) return false;
    else if (!(repeat && this.choice)) this.steer(this.pen, ARROW_BEARINGS[key]); // a held key makes no choice
    return true;
  }

  /** @type {(pen: Pen, bearing: number) => void} */
  steer(pen, bearing) {
    const { trail } = pen;
    if (trail.isSolved) return;
    trail.refusal = "";
    const picked = this.choice ? pickWay(this.choice, bearing) : undefined;
    const ways = picked === undefined ? waysToward(trail, bearing) : { bearing, cells: [picked] };
    if (ways.cells.length === 1) trail.moveTo(ways.cells[0]);
    this.settle(ways.cells.length > 1 ? ways : null, ways.cells.length === 0);
  }

  /** @param {Ways | null} choice */
  update(choice = null, isBlocked = false) {
    if (!this.pen) return;
    const { trail } = this.pen;
    this.choice = choice;
    this.pen.draw(choice?.cells ?? [], isBlocked || Boolean(trail.refusal));
    setText("progress", progressOf(trail, choice, isBlocked));
    const held = trail.rule.data.collected?.[trail.latest.states[0]];
    const items = held ?? [...new Set(trail.cells)].flatMap((cell) => trail.plan.items.get(cell) ?? []);
    // Where slips are let through, the items are the rule's steps, and nothing is collected.
    const { isEnforced, collected } = trail.rule.data;
    // Its line is there from the start, or the maze would move under the finger that reaches the first item.
    byId("collected").hidden = !isEnforced || !(collected?.some((some) => some.length) ?? trail.plan.items.size);
    setText("items", items.join(held ? ", " : " ") || "nothing yet");
    byId("progress").classList.toggle("solved", trail.isSolved);
    for (const id of ["undo", "clear"]) enable(byId(id), trail.visits.length > 1);
    enable(byId("recall"), this.pen.drafts.hasRubbedOut);
  }
}

/** @type {(trail: Trail, choice: Ways | null, isBlocked: boolean) => string} */
function progressOf(trail, choice, isBlocked) {
  if (trail.isSolved) return "Solved! You found the way.";
  if (isBlocked) return trail.plan.geometry.noWay;
  if (trail.refusal) return trail.refusal;
  if (choice) {
    const keys = choice.bearing % 180 ? "Left or Right" : "Up or Down";
    const middle = choice.cells.length > 2 ? ", or the same key for the middle one" : "";
    return `More than one way leads there. Press ${keys} to choose${middle}.`;
  }
  if (trail.isAtFinish) return trail.rule.data.unfinished;
  if (trail.visits.length === 1) {
    return `Drag the blue dot from the start to the finish${trail.plan.rule ? ", and keep to the rule" : ""}.`;
  }
  if (trail.crossings.some((cell) => cell !== trail.cells.at(-2))) return "From here you can cross to the orange ring.";
  return trail.isAtDeadEnd ? "A dead end. Go back, and try another way." : "Keep going.";
}
