// The effort of each maze, in the book's order, so that a dip or an outlier shows at once.

/** @import { Maze } from "./book.js" */
/** @import { Go } from "./place.js" */
import { book, nameOf } from "./book.js";
import { chartAxes, chartScales } from "./chart_axes.js";
import { byId, element, filled, svgElement } from "./elements.js";
import { atMaze } from "./place.js";

const GOLDEN_ANGLE = 137.508;
const CHART_HINT = "Choose a point to open its maze.";

/**
 * Turning by the golden angle never comes back to a hue, and sets neighbours far apart.
 * @param {number} section
 */
const sectionColour = (section) =>
  `oklch(${[0.48, 0.64, 0.56][section % 3]} 0.15 ${(255 + section * GOLDEN_ANGLE) % 360})`;

/** @param {Maze} maze */
const pointLabel = (maze) => `${nameOf(maze)}: effort ${maze.effort}`;

/** @param {Go} open */
export function showChart(open) {
  if (book.sections.length > 1) byId("legend").append(...book.sections.map(legendEntry));
  let drawnWidth = 0;
  const draw = () => {
    const width = byId("chart").clientWidth;
    if (!width || width === drawnWidth) return;
    drawnWidth = width;
    byId("chart").replaceChildren(chartOf(width, open));
  };
  draw();
  window.addEventListener("resize", draw);
}

/** @type {(title: string, section: number) => HTMLElement} */
function legendEntry(title, section) {
  const swatch = element("i", { style: `background:${sectionColour(section)}` });
  return element("li", {}, swatch, element("b", {}, String(section + 1)), element("bdi", {}, title || "Untitled"));
}

/** @type {(width: number, open: Go) => SVGElement} */
function chartOf(width, open) {
  const scales = chartScales(width);
  const spots = book.mazes.map((maze) => [scales.x(maze.number), scales.y(maze.effort ?? 0)]);
  const radius = Math.max(2, Math.min(5.5, scales.pitch / 2.2));
  const points = book.mazes.map((maze, index) => {
    const [cx, cy] = spots[index];
    const looks = { cx, cy, r: radius, fill: sectionColour(maze.section) };
    // One stop for the Tab key, and the arrow keys from there.
    return svgElement("circle", { ...looks, role: "button", "aria-label": pointLabel(maze), tabindex: index ? -1 : 0 });
  });
  // A line from one pupil to the next would mean nothing.
  const lines = (book.mazes[0].pupil ? [] : book.sections).map((_, section) => {
    const own = spots.filter((_, index) => book.mazes[index].section === section);
    return svgElement("polyline", { points: own.join(" "), stroke: sectionColour(section) });
  });
  const svg = svgElement("svg", { width: "100%", viewBox: `0 0 ${width} ${scales.height}` });
  filled(svg, {}, [chartAxes(scales), ...lines, ...points]);
  listenToChart(svg, points, open);
  return svg;
}

/** @type {(svg: SVGElement, points: SVGElement[], open: Go) => void} */
function listenToChart(svg, points, open) {
  /** @param {number} index */
  function highlight(index) {
    svg.querySelector(".nearest")?.classList.remove("nearest");
    points[index]?.classList.add("nearest");
    byId("readout").textContent = points[index] ? pointLabel(book.mazes[index]) : CHART_HINT;
  }

  /**
   * Points are too small for a finger, so the nearest one is taken.
   * @param {MouseEvent} event
   */
  function nearest({ target, clientX, clientY }) {
    if (target instanceof SVGCircleElement) return points.indexOf(target);
    const distances = points.map((point) => {
      const { x, y, width } = point.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY);
    });
    return distances.indexOf(Math.min(...distances));
  }

  /** @param {number} index */
  function choose(index) {
    points[index].focus({ preventScroll: true });
    open(atMaze(book.mazes[index]));
  }

  svg.addEventListener("pointermove", (event) => highlight(nearest(event)));
  svg.addEventListener("pointerleave", () => highlight(-1));
  svg.addEventListener("click", (event) => choose(nearest(event)));
  points.forEach((point, index) => {
    point.addEventListener("focus", () => highlight(index));
    point.addEventListener("keydown", (event) => {
      const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: points.length - 1 }[event.key];
      if (event.key === "Enter" || event.key === " ") choose(index);
      else if (wanted !== undefined) points[wanted]?.focus();
      else return;
      event.preventDefault();
    });
  });
}
