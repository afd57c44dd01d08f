// The contact sheet: a bound book as facing spreads, and anything else as single sheets.

/** @import { DocumentData } from "./book.js" */
/** @import { Page } from "./pages.js" */
/** @import { Go } from "./place.js" */
import { book, drawing } from "./book.js";
import { button, byId, element, filled, inputById } from "./elements.js";
import { contentsOf, guidesOf, pageName, pages, pagesById } from "./pages.js";
import { atMaze } from "./place.js";

// Pages are drawn only while they are near the screen, so that a long book opens as quickly as a short one.
const nearScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const page = pagesById.get(target.id);
      target.querySelector("svg")?.remove();
      if (page && isIntersecting) target.prepend(filled(drawing(page.svg), { "aria-hidden": "true" }));
    }
  },
  { rootMargin: "600px" },
);

/** @param {Go} open */
export function showSheet(open) {
  /** @type {Element | undefined} */
  let leaves;
  for (const part of book.documents) {
    const own = pages.filter((page) => page.document === part);
    const figures = own.map((page) => figureOf(page, open));
    if (part.kind === "answers") byId("sheet").append(element("h3", {}, "Answers"));
    // A bound book's cover stands beside its first page.
    if (!leaves || !part.isBound) leaves = byId("sheet").appendChild(element("div", { class: leavesClass(part) }));
    filled(leaves, {}, part.isBound ? inSpreads(figures, part) : figures);
  }

  const showGuides = () => document.body.classList.toggle("guides", inputById("guides").checked);
  byId("guides").addEventListener("change", showGuides);
  showGuides();
}

/** @param {Page} page */
export function focusOnSheet(page) {
  byId(page.id).focus({ preventScroll: true });
  byId(page.id).scrollIntoView({ block: "nearest" });
}

/** @param {DocumentData} part */
const leavesClass = (part) => (part.isBound || part.kind === "cover" ? "leaves wide" : "leaves");

/** @type {(figures: HTMLElement[], part: DocumentData) => HTMLElement[]} */
function inSpreads(figures, { bindsOnTheRight }) {
  const attributes = { class: bindsOnTheRight ? "spread right-to-left" : "spread" };
  /** @type {HTMLElement[]} */
  const spreads = [];
  figures.forEach((figure, index) => {
    const isOdd = index % 2 === 0;
    if (index === 0 || !isOdd) spreads.push(element("div", attributes));
    figure.classList.toggle("odd", isOdd);
    spreads[spreads.length - 1].append(figure);
  });
  return spreads;
}

/** @type {(page: Page, open: Go) => HTMLElement} */
function figureOf(page, open) {
  const style = `aspect-ratio:${page.size.join("/")}`;
  const attributes = { id: page.id, class: "paper", style, "aria-label": pageName(page) };
  const paper = button(() => open({ page }), attributes, ...guidesOf(page));
  nearScreen.observe(paper);

  const label = page.document.kind === "cover" ? "Cover" : String(page.number);
  const caption = element("figcaption", {}, element("span", {}, label));
  const contents = element("bdi", {}, contentsOf(page));
  if (page.mazes.length === 1) {
    const { maze, isAnswer } = page.mazes[0];
    caption.append(button(() => open(atMaze(maze, isAnswer ? "solved" : "marked")), {}, contents));
  } else if (page.mazes.length) {
    caption.append(contents);
  }
  return element("figure", {}, paper, caption);
}
