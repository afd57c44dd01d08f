// Effort through the book: a line for each section, so that a dip shows at once.

const SECTION_COLOURS = ["#1d4f91", "#d95f02", "#1b8a5a", "#9b3fa8", "#b8860b", "#c62d4d", "#0a8fa8", "#5c6670"];
const CHART = { height: 240, left: 52, right: 18, top: 16, bottom: 30 };
const sectionColour = (section) => SECTION_COLOURS[section % SECTION_COLOURS.length];

function showChart(openMaze) {
  book.sections.forEach((title, section) => {
    byId("legend").append(element("li", {}, element("i", { style: `background:${sectionColour(section)}` }), title));
  });
  let drawnWidth = 0;
  new ResizeObserver(() => {
    const width = byId("chart").clientWidth;
    if (width !== drawnWidth) byId("chart").replaceChildren(chart((drawnWidth = width), openMaze));
  }).observe(byId("chart"));
}

// The smallest of 1, 2, 5, 10, 20, ... that is at least `least`.
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= least);
}

function chart(width, openMaze) {
  const { mazes } = book;
  const most = Math.max(...mazes.map((maze) => maze.effort));
  const step = roundStep(most / 5);
  const ceiling = Math.ceil(most / step) * step;
  const pitch = (width - CHART.left - CHART.right) / mazes.length;
  const x = (number) => CHART.left + (number - 0.5) * pitch;
  const y = (effort) => CHART.top + (1 - effort / ceiling) * (CHART.height - CHART.top - CHART.bottom);
  const svg = svgElement("svg", { width: "100%", height: CHART.height, viewBox: `0 0 ${width} ${CHART.height}` });

  for (let effort = 0; effort <= ceiling; effort += step) {
    svg.append(
      svgElement("line", { x1: CHART.left, x2: width - CHART.right, y1: y(effort), y2: y(effort), stroke: "#e3e7eb" }),
      svgElement("text", { x: CHART.left - 8, y: y(effort) + 4, "text-anchor": "end" }, String(effort)),
    );
  }
  const every = roundStep(50 / pitch);
  for (let number = every; number <= mazes.length; number += every) {
    svg.append(svgElement("text", { x: x(number), y: CHART.height - 10, "text-anchor": "middle" }, String(number)));
  }
  book.sections.forEach((_, section) => {
    const points = mazes.filter((maze) => maze.section === section).map((maze) => `${x(maze.number)},${y(maze.effort)}`);
    svg.append(svgElement("polyline", { points: points.join(" "), fill: "none", stroke: sectionColour(section) }));
  });

  const radius = Math.max(1.5, Math.min(5, pitch / 2.2));
  const points = mazes.map(({ number, effort, section }) => {
    const label = `Maze ${number}: effort ${effort}`;
    const point = svgElement(
      "circle",
      { cx: x(number), cy: y(effort), r: radius, fill: sectionColour(section), role: "button", "aria-label": label },
      svgElement("title", {}, label),
    );
    // One stop for the Tab key, and the arrow keys from there.
    point.tabIndex = number === 1 ? 0 : -1;
    point.style.strokeWidth = Math.min(6, Math.max(0, pitch - 2 * radius));
    point.addEventListener("click", () => openMaze(number));
    point.addEventListener("keydown", (event) => {
      const target = { ArrowLeft: number - 2, ArrowRight: number, Home: 0, End: mazes.length - 1 }[event.key];
      if (event.key === "Enter" || event.key === " ") openMaze(number);
      else if (points[target]) points[target].focus();
      else return;
      event.preventDefault();
    });
    return point;
  });
  svg.append(...points);
  return svg;
}
