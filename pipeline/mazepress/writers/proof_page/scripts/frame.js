// Inside a frame, the parent says what to open, and is told what the user asks for. The history is left alone.

import { placeNamed } from "./place.js";
import { Viewer } from "./viewer.js";

export function followParent() {
  // A sandboxed frame cannot know its parent's origin. So no message holds a word or a picture of the book.
  const tell = (/** @type {object} */ message) => window.parent.postMessage(message, "*");
  const viewer = new Viewer({
    close() {
      viewer.hide();
      tell({ mazepress: "closed" });
    },
    keep: (lines) => tell({ mazepress: "drawn", lines }),
    moved: () => tell({ mazepress: "moved", page: viewer.page?.id }),
    reroll: (number, change) => tell({ mazepress: "reroll", number, change }),
  });
  window.addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || data?.mazepress !== "open") return;
    viewer.solver.lines = data.lines ?? viewer.solver.lines;
    const place = placeNamed(String(data.target));
    if (place) viewer.show(place);
    else viewer.host.close(); // or the parent would go on showing an empty frame
  });
  tell({ mazepress: "ready" });
  return viewer;
}
