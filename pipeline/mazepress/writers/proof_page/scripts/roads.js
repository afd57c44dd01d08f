// A scene's winding roads, which take the place of cells and walls.

/** @import { Geometry } from "./geometry.js" */
/** @import { GridData, Pair, Point } from "./grid.js" */
import { bearingTo, between, distance, Grid, inPairs } from "./grid.js";

/** @typedef {{width: number, lines: number[][], bridges: Pair[], clearings: [cell: number, radius: number][]}} RoadData */

/** How far from a road's middle a pointer still draws the dot along it, in road widths. */
const REACH = 1.2;
const EDGE = 0.12;

/** @type {(centre: Point, radius: number) => string} */
const discPath = ([x, y], radius) =>
  `M${x - radius},${y}a${radius},${radius} 0 0 0 ${2 * radius},0a${radius},${radius} 0 0 0 ${-2 * radius},0`;

/**
 * How far along a straight piece its nearest point lies, from 0 to 1.
 * @type {(from: Point, to: Point, point: Point) => number}
 */
function shareNearest(from, to, point) {
  const along = (point[0] - from[0]) * (to[0] - from[0]) + (point[1] - from[1]) * (to[1] - from[1]);
  return Math.min(1, Math.max(0, along / (distance(from, to) ** 2 || 1)));
}

/** @implements {Geometry} */
export class Roads extends Grid {
  noWay = "No road leads that way.";

  /** @param {GridData & {roads: RoadData}} data */
  constructor(data) {
    super(data);
    this.road = data.roads.width;
    /** @type {Point[][]} For each wall, the middle line of the road that took its place. */
    this.lines = data.roads.lines.map(inPairs);
    this.bridges = data.roads.bridges;
    this.clearings = new Map(data.roads.clearings);
  }

  /** @param {Pair} passage */
  lineOf(passage) {
    const road = this.wallBetween(passage) ?? 0;
    return this.sides[road][0] === passage[0] ? this.lines[road] : this.lines[road].toReversed();
  }

  /** @param {number} cell */
  pointOf(cell) {
    return this.centres[cell];
  }

  /** @param {Point} point */
  cellAt(point) {
    const places = this.sides.map((passage) => ({ passage, ...this.placeOn(passage, point) }));
    const { passage, share } = places.reduce((best, one) => (one.away < best.away ? one : best));
    return passage[share > 0.5 ? 1 : 0];
  }

  /** @param {Pair} passage */
  stepPath(passage) {
    return `M${this.lineOf(passage).join("L")}`;
  }

  /** The start and the finish lie in clearings, so no line leads in or out. */
  endPath() {
    return "";
  }

  /** @param {Pair} passage */
  bearingOf(passage) {
    const line = this.lineOf(passage);
    return bearingTo(line[0], line[Math.floor(line.length / 2)]);
  }

  /** @type {Geometry["strayFrom"]} */
  strayFrom(cell, point) {
    const inItsClearing = distance(this.centres[cell], point) - (this.clearings.get(cell) ?? 0);
    return Math.min(inItsClearing, this.nearestRoad(cell, point).away);
  }

  /**
   * The dot goes on once the pointer is more than half way along the nearest road. A clearing must be reached.
   * @type {Geometry["pulledTo"]}
   */
  pulledTo(cell, onward, point) {
    const { other, share, away } = this.nearestRoad(cell, point);
    const clearing = this.clearings.get(other);
    const isThere = clearing
      ? distance(this.centres[other], point) < clearing + this.road / 2
      : away < REACH * this.road;
    return onward.includes(other) && share > 0.5 && isThere ? other : undefined;
  }

  /** @type {Geometry["leadFrom"]} */
  leadFrom(cell, onward, point) {
    const { other, share, away } = this.nearestRoad(cell, point);
    if (!onward.includes(other) || away >= REACH * this.road) return undefined;
    const line = this.lineOf([cell, other]);
    const along = share * (line.length - 1);
    const next = Math.min(Math.floor(along) + 1, line.length - 1);
    const place = between(line[next - 1], line[next], along - next + 1);
    return { toward: other, passed: [...line.slice(0, next), place], ahead: [place, ...line.slice(next)] };
  }

  /**
   * Of the roads from a cell.
   * @type {(cell: number, point: Point) => {other: number, share: number, away: number}}
   */
  nearestRoad(cell, point) {
    const places = this.neighbours(cell).map((other) => ({ other, ...this.placeOn([cell, other], point) }));
    return places.reduce((best, one) => (one.away < best.away ? one : best));
  }

  /**
   * How far along a road its nearest point lies, and how far that is from the point.
   * @type {(passage: Pair, point: Point) => {share: number, away: number}}
   */
  placeOn(passage, point) {
    const line = this.lineOf(passage);
    let nearest = { share: 0, away: Infinity };
    for (let piece = 0; piece < line.length - 1; piece++) {
      const part = shareNearest(line[piece], line[piece + 1], point);
      const away = distance(between(line[piece], line[piece + 1], part), point);
      if (away < nearest.away) nearest = { share: (piece + part) / (line.length - 1), away };
    }
    return nearest;
  }

  /**
   * The nearer half of each of its roads.
   * @type {(cell: number, beyond?: number) => string}
   */
  cellPath(cell, beyond = 0) {
    const lines = this.neighbours(cell).map((other) => this.lineOf([cell, other]));
    const points = lines.flatMap((line) => line.slice(0, Math.ceil(line.length / 2)));
    const clearing = discPath(this.centres[cell], (this.clearings.get(cell) ?? 0) + beyond);
    return clearing + points.map((point) => discPath(point, this.road / 2 + beyond)).join("");
  }

  wallPath() {
    return "";
  }

  /** Filled, and then covered by the cells, it leaves a line along every road. */
  get edgePath() {
    return this.centres.map((_, cell) => this.cellPath(cell, EDGE * this.road)).join("");
  }

  /** A line along each side of every road that passes over another. */
  get railPath() {
    const rails = this.bridges.flatMap(([over, under]) => {
      const isAbove = (/** @type {Point} */ point) => this.placeOn(this.sides[under], point).away < this.road;
      const deck = this.lines[over].filter(isAbove);
      const [from, to] = [deck[0], deck[deck.length - 1]];
      const reach = ((0.5 + EDGE / 2) * this.road) / distance(from, to);
      const [x, y] = [(from[1] - to[1]) * reach, (to[0] - from[0]) * reach];
      return [-1, 1].map((side) => [from, to].map((point) => [point[0] + side * x, point[1] + side * y]));
    });
    return rails.map((rail) => `M${rail.join("L")}`).join("");
  }
}
