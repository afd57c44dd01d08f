// Draws a trail over the maze's own picture.

/** @import { Point } from "../grid.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Trail } from "./trail.js" */
import { filled, svgElement } from "../elements.js";
import { CELL } from "../grid.js";

export class Pen {
  /**
   * @param {Trail} trail
   * @param {Drafts} drafts
   */
  constructor(trail, drafts) {
    const { plan } = trail;
    this.trail = trail;
    this.drafts = drafts;
    this.rubbedOut = svgElement("path", { class: "rubbed-out" });
    this.line = svgElement("path", { class: plan.shadesRoute ? "trail shading" : "trail" });
    this.choices = svgElement("path", { class: "choices" });
    this.landings = svgElement("g", { class: "landings" });
    this.halo = svgElement("circle", { class: "halo", r: Math.max(0.48 * CELL, plan.span / 45) });
    this.dot = svgElement("circle", { class: "tip", r: Math.max(0.26 * CELL, plan.span / 130) });
    this.svg = plan.overlay("pen", this.rubbedOut, this.halo, this.line, this.choices, this.landings, this.dot);
    this.svg.setAttribute("aria-hidden", "true");
  }

  get unitsAPixel() {
    return this.trail.plan.viewBox[2] / this.svg.getBoundingClientRect().width;
  }

  /**
   * The place in the maze that lies at a point of the screen.
   * @type {(point: Point) => Point}
   */
  pointAt([across, down]) {
    const [left, top] = this.trail.plan.viewBox;
    const { x, y } = this.svg.getBoundingClientRect();
    return [left + (across - x) * this.unitsAPixel, top + (down - y) * this.unitsAPixel];
  }

  /**
   * @param {number[]} choices The cells that an arrow key offers.
   * @param {boolean} isBlocked
   */
  draw(choices, isBlocked) {
    const { plan, cells, head, tip, isSolved, crossings } = this.trail;
    const wayOut = isSolved ? plan.geometry.endPath(1) : "";
    filled(this.line, { d: plan.geometry.endPath(0) + this.pathToTip + wayOut });
    const { uncut, inHand } = this.drafts;
    const isAsCut = inHand.length === cells.length && inHand.at(-1) === head;
    filled(this.rubbedOut, { d: isAsCut ? this.pathThrough(uncut.slice(cells.length - 1)) : "" });
    filled(this.choices, { d: choices.map((cell) => plan.movePath([head, cell])).join("") });
    const landings = crossings.filter((cell) => cell !== cells.at(-2)).map((cell) => plan.geometry.pointOf(cell));
    this.landings.replaceChildren(...landings.map(([cx, cy]) => svgElement("circle", { cx, cy, r: 0.46 * CELL })));
    for (const circle of [this.halo, this.dot]) filled(circle, { cx: tip[0], cy: tip[1] });
    this.svg.classList.toggle("solved", isSolved);
    this.svg.classList.toggle("blocked", isBlocked);
  }

  /** On a road, the line ends at the dot, which may be short of the trail's head or past it. */
  get pathToTip() {
    const { cells, lead } = this.trail;
    if (!lead) return this.pathThrough(cells);
    const isShort = lead.toward === cells.at(-2);
    return `${this.pathThrough(isShort ? cells.slice(0, -1) : cells)}M${(isShort ? lead.ahead : lead.passed).join("L")}`;
  }

  /** @param {number[]} cells */
  pathThrough(cells) {
    const steps = cells.slice(1).map((cell, index) => this.trail.plan.movePath([cells[index], cell]));
    return steps.join("");
  }
}
