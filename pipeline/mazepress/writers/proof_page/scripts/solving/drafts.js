// The lines that a solver has rubbed out, so that any of them can be brought back. A line is a list of cells.

/** @type {(line: number[], start: number[]) => boolean} */
const beginsWith = (line, start) => start.every((cell, place) => line[place] === cell);

export class Drafts {
  /** @param {number[][]} lines The one in hand, and then those rubbed out, the latest first. */
  constructor(lines) {
    this.lines = lines;
  }

  get inHand() {
    return this.lines[0];
  }

  get hasRubbedOut() {
    return this.lines.length > 1;
  }

  /** The line that the one in hand was cut back from, if nothing else has been drawn since. */
  get uncut() {
    return this.hasRubbedOut && this.inHand.length > 1 && beginsWith(this.lines[1], this.inHand) ? this.lines[1] : [];
  }

  /**
   * Takes a line in hand. An older one is dropped only if another holds all of it.
   * @param {number[]} line
   */
  note(line) {
    const [last, ...older] = this.lines;
    const rubbedOut = older.some((other) => beginsWith(other, last)) ? older : this.lines;
    this.lines = [line, ...rubbedOut.filter((other) => !beginsWith(line, other))];
  }

  /** The line in hand goes to the end of the queue, so each comes back in its turn. */
  bringBack() {
    const [last, ...older] = this.lines;
    this.lines = older.some((other) => beginsWith(other, last)) ? older : [...older, last];
  }
}
