// A woven maze's bridges are laid first, and its algorithm then takes each lane, over or under, as one cell.

/** @import { Pair } from "../grid.js" */

export class Lanes {
  /** @type {Map<number, number[]>} */
  byCell = new Map();

  /** @param {Pair[][]} laid For each bridge: the passages onto it, off it and under it. */
  constructor(laid) {
    this.bridges = new Set(laid.map(([onto]) => onto[1]));
    for (const [from, to] of laid.flat()) {
      const joined = [...this.cellsWith(from), ...this.cellsWith(to)];
      for (const cell of joined) this.byCell.set(cell, joined);
    }
  }

  /**
   * The cells that count as one with it, itself among them.
   * @param {number} cell
   */
  cellsWith(cell) {
    return this.byCell.get(cell) ?? [cell];
  }

  /** @type {(one: number, other: number) => boolean} */
  same(one, other) {
    return this.cellsWith(one).includes(other);
  }

  /**
   * Weaving keeps the order of the passages but not their directions, so those are worked out again.
   * @param {Pair[]} passages Of a maze that grows from one cell, or by Wilson's walks into it.
   * @param {"outward" | "inward"} direction
   * @returns {Pair[]}
   */
  directed(passages, direction) {
    if (!this.bridges.size) return passages;
    const met = new Set();
    let head = -1;
    return passages.map(([one, other], index) => {
      let isForward = !(passages[index + 1] ?? []).some((cell) => this.same(one, cell));
      if (met.has(one) !== met.has(other)) isForward = met.has(one) === (direction === "outward");
      if (direction === "inward" && head >= 0 && [one, other].some((cell) => this.same(head, cell))) {
        isForward = this.same(head, one);
      }
      const [from, to] = isForward ? [one, other] : [other, one];
      head = met.has(to) ? -1 : to;
      for (const cell of [...this.cellsWith(from), ...this.cellsWith(to)]) met.add(cell);
      return [from, to];
    });
  }
}
