// The contact sheet: the real pages as facing spreads, drawn only while they are near the screen.

function showSheet(openMaze) {
  const markups = new WeakMap();
  const nearScreen = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        target.querySelector("svg")?.remove();
        if (isIntersecting) target.prepend(drawing(markups.get(target)));
      }
    },
    { rootMargin: "600px" },
  );

  const mazesOn = new Map();
  for (const maze of book.mazes) {
    for (const [file, page, box] of maze.places) {
      const key = `${page} ${file}`;
      mazesOn.set(key, [...(mazesOn.get(key) ?? []), { maze, box }]);
    }
  }

  function figure(page, caption, side, mazes) {
    const [width, height] = page.size;
    const at = ([x, y, w, h]) =>
      `left:${(100 * x) / width}%;top:${(100 * y) / height}%;width:${(100 * w) / width}%;height:${(100 * h) / height}%`;
    const guide = (kind, box) => element("div", { class: `guide ${kind}`, style: at(box) });
    const paper = element("div", { class: "page", style: `aspect-ratio:${width}/${height}` });
    paper.append(guide("gutter", gutterOf(page, side)), guide("trim", page.trim), guide("safe", page.safe));
    for (const { maze, box } of mazes) {
      const button = element("button", { style: at(box), "aria-label": `Open maze ${maze.number}` });
      button.addEventListener("click", () => openMaze(maze.number));
      paper.append(button);
    }
    markups.set(paper, page.svg);
    nearScreen.observe(paper);
    return element("figure", { class: side }, paper, element("figcaption", {}, caption));
  }

  function addSpreads({ file, pages }) {
    let spread;
    pages.forEach((page, index) => {
      const number = index + 1;
      if (number % 2 === 0 || !spread) spread = byId("sheet").appendChild(element("div", { class: "spread" }));
      spread.append(figure(page, String(number), number % 2 ? "right" : "left", mazesOn.get(`${number} ${file}`) ?? []));
    });
  }

  const { cover, book: interior, answers } = book.documents;
  if (cover) byId("sheet").append(element("div", { class: "spread" }, figure(cover.pages[0], "Cover", "whole", [])));
  addSpreads(interior);
  if (answers) {
    byId("sheet").append(element("h3", {}, answers.file));
    addSpreads(answers);
  }

  const showGuides = () => document.body.classList.toggle("guides", byId("guides").checked);
  byId("guides").addEventListener("change", showGuides);
  showGuides();
}

// The inside margin of a page; on the cover, the spine.
function gutterOf({ trim: [x, y, width, height], safe }, side) {
  if (side === "right") return [x, y, safe[0] - x, height];
  if (side === "left") return [safe[0] + safe[2], y, x + width - safe[0] - safe[2], height];
  const leaf = book.documents.book.pages[0].trim[2];
  return [x + leaf, y, width - 2 * leaf, height];
}
