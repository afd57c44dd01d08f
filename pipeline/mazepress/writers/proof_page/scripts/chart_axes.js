// The chart's scales, and all that lies behind its points: bands, lines, numbers, names and titles.

/** @import { Maze } from "./book.js" */
import { book } from "./book.js";
import { svgElement } from "./elements.js";

/** @typedef {ReturnType<typeof chartScales>} Scales */

const PLOT = { left: 60, right: 8, top: 22, height: 170 };
const LONGEST_CHART_NAME = 18;

/**
 * The smallest of 1, 2, 5, 10, 20, ... that is at least `least`.
 * @param {number} least
 */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** @param {number} width */
export function chartScales(width) {
  const most = Math.max(...book.mazes.map((maze) => maze.effort ?? 0));
  const step = roundStep(most / 5);
  const ceiling = Math.ceil(most / step) * step;
  const pitch = (width - PLOT.left - PLOT.right) / book.mazes.length;
  const labelsHeight = book.mazes[0].pupil ? 100 : 44;
  return {
    width,
    height: PLOT.top + PLOT.height + labelsHeight,
    step,
    ceiling,
    pitch,
    x: (/** @type {number} */ number) => PLOT.left + (number - 0.5) * pitch,
    y: (/** @type {number} */ effort) => PLOT.top + (1 - effort / ceiling) * PLOT.height,
  };
}

/** @param {Scales} scales */
export function chartAxes(scales) {
  const isClassSet = Boolean(book.mazes[0].pupil);
  const title = { class: "axis-title", "text-anchor": "middle" };
  return svgElement(
    "g",
    { "aria-hidden": "true" },
    ...(isClassSet ? pupilLabels(scales) : [...sectionBands(scales), ...mazeNumbers(scales)]),
    ...effortLines(scales),
    svgElement("text", { ...title, transform: `translate(12 ${PLOT.top + PLOT.height / 2}) rotate(-90)` }, "Effort"),
    svgElement(
      "text",
      { ...title, x: (PLOT.left + scales.width) / 2, y: scales.height - 4 },
      isClassSet ? "Pupil" : "Maze number",
    ),
  );
}

/** @param {Scales} scales */
function effortLines({ width, step, ceiling, y }) {
  const efforts = Array.from({ length: ceiling / step + 1 }, (_, index) => index * step);
  return efforts.flatMap((effort) => [
    svgElement("line", { x1: PLOT.left, x2: width - PLOT.right, y1: y(effort), y2: y(effort) }),
    svgElement("text", { x: PLOT.left - 8, y: y(effort) + 4, "text-anchor": "end" }, String(effort)),
  ]);
}

/** @param {Scales} scales */
function mazeNumbers({ pitch, x, y }) {
  const every = roundStep(44 / pitch);
  return book.mazes
    .filter(({ number }) => number % every === 0)
    .map(({ number }) => svgElement("text", { x: x(number), y: y(0) + 18, "text-anchor": "middle" }, String(number)));
}

/**
 * Each is numbered as in the legend, so that colour is not the only clue.
 * @param {Scales} scales
 */
function sectionBands({ pitch, x }) {
  if (book.sections.length < 2) return [];
  return runsOf((maze) => maze.section).flatMap((run, section) => {
    const [left, width] = [x(run[0].number - 0.5), run.length * pitch];
    const band = svgElement("rect", { x: left, y: 0, width, height: PLOT.top + PLOT.height });
    const label = svgElement("text", { x: left + width / 2, y: 14, "text-anchor": "middle" }, String(section + 1));
    return [...(section % 2 ? [] : [band]), ...(width > 14 ? [label] : [])];
  });
}

/** @param {Scales} scales */
function pupilLabels({ pitch, x, y }) {
  const runs = runsOf((maze) => maze.pupil);
  const every = Math.ceil((18 * runs.length) / (pitch * book.mazes.length));
  return runs
    .filter((_, index) => index % every === 0)
    .map((run) => {
      const letters = [...(run[0].pupil ?? "")];
      if (letters.length > LONGEST_CHART_NAME) letters.splice(LONGEST_CHART_NAME - 1, Infinity, "…");
      const transform = `translate(${x(run[0].number + (run.length - 1) / 2) + 4} ${y(0) + 14}) rotate(-35)`;
      return svgElement("text", { transform, "text-anchor": "end" }, letters.join(""));
    });
}

/**
 * The mazes, cut wherever `keyOf` changes.
 * @param {(maze: Maze) => unknown} keyOf
 */
function runsOf(keyOf) {
  /** @type {Maze[][]} */
  const runs = [];
  book.mazes.forEach((maze, index) => {
    if (index === 0 || keyOf(maze) !== keyOf(book.mazes[index - 1])) runs.push([]);
    runs[runs.length - 1].push(maze);
  });
  return runs;
}
