// One maze as cells and passages, for solving and for the replay.

/** @import { Maze } from "./book.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Pair } from "./grid.js" */
/** @import { Words } from "./replay/chapters.js" */
/** @import { RuleData } from "./solving/rule.js" */
import { book } from "./book.js";
import { svgElement } from "./elements.js";
import { WalledCells } from "./geometry.js";
import { bearingTo, distance, Grid, inPairs } from "./grid.js";
import { Roads } from "./roads.js";

/** Against the leap's length. */
const LEAP_RADIUS = 1.2;

export class Plan {
  /** @param {Maze} maze */
  constructor(maze) {
    const data = JSON.parse(maze.plan);
    const grid = JSON.parse(book.grids[maze.grid]);
    this.roads = grid.roads ? new Roads(grid) : null;
    /** @type {Grid} */
    this.grid = this.roads ?? new Grid(grid);
    /** @type {string | null} Null where the order of the passages is kept from the page. */
    this.algorithm = data.algorithm;
    /** @type {Pair[]} In the order made. */
    this.passages = inPairs(data.passages);
    /** @type {Pair[]} */
    this.search = inPairs(data.search);
    /** @type {number[]} Empty if the maze has no ends. */
    this.route = data.route;
    /** @type {number[]} The open outer walls: the start's, then the finish's. */
    this.doors = data.doors;
    /** @type {Map<number, string>} The letters or numbers that stand in cells. */
    this.items = new Map(data.items);
    /** @type {RuleData | null} Null where the walls are the only rule. */
    this.rule = data.rule;
    /** @type {boolean} If so, the solver's line fills whole cells. */
    this.shadesRoute = data.shadesRoute;
    /** @type {Words} */
    this.replay = data.replay;
    this.instructions = maze.instructions;
    this.signs = maze.signs;
    this.tunnels = this.passages.filter((pair) => this.grid.wallBetween(pair) === undefined);

    /** @type {number[][]} For each cell, those that it opens into. */
    this.exits = this.grid.centres.map(() => []);
    for (const [from, to] of this.passages) {
      this.exits[from].push(to);
      this.exits[to].push(from);
    }
    this.pieces = piecesOf(this.exits);

    const ends = [this.route[0], this.route[this.route.length - 1]];
    this.walled = new WalledCells(
      this.grid,
      this.exits,
      ends.map((cell, end) => ({ cell, door: this.doors[end] })),
    );
    /** @type {Geometry} The solver uses only this. The replay, which draws walls, uses `grid` and `walled` too. */
    this.geometry = this.roads ?? this.walled;

    const [left, top, width] = maze.box;
    /** The maze's views, measured in the grid's units. */
    this.viewBox = [-left, -top, ...maze.size].map((points) => (points * this.grid.width) / width);
  }

  /** The longer side of the maze's views. Marks that must show on the finest maze are a share of it. */
  get span() {
    return Math.max(this.viewBox[2], this.viewBox[3]);
  }

  /**
   * A drawing that lies exactly over the maze's views.
   * @type {(name: string, ...children: SVGElement[]) => SVGElement}
   */
  overlay(name, ...children) {
    return svgElement("svg", { class: `drawn ${name}`, viewBox: this.viewBox.join(" ") }, ...children);
  }

  /**
   * A leap is a move that the rule allows where there is no passage, such as a jump or a stair.
   * @param {Pair} move
   */
  isLeap([from, to]) {
    return !this.exits[from].includes(to);
  }

  /**
   * A leap is an arc, so that it is not taken for a line through the walls.
   * @param {Pair} move
   */
  movePath(move) {
    if (!this.isLeap(move)) return this.geometry.stepPath(move);
    const [from, to] = move.map((cell) => this.geometry.pointOf(cell));
    const radius = LEAP_RADIUS * distance(from, to);
    return `M${from}A${radius},${radius} 0 0 1 ${to}`;
  }

  /** @param {Pair} move */
  bearingOf(move) {
    const { geometry } = this;
    return this.isLeap(move)
      ? bearingTo(geometry.pointOf(move[0]), geometry.pointOf(move[1]))
      : geometry.bearingOf(move);
  }
}

/**
 * For each cell, the first cell that passages join it to.
 * @param {number[][]} exits
 */
function piecesOf(exits) {
  const pieces = exits.map(() => -1);
  exits.forEach((_, first) => {
    const waiting = [first];
    for (const cell of waiting) {
      if (pieces[cell] >= 0) continue;
      pieces[cell] = first;
      waiting.push(...exits[cell]);
    }
  });
  return pieces;
}
