// Inside a frame, the parent says what to open, and is told what the user asks for. The history is left alone.

import { placeNamed } from "./place.js";
import { Viewer } from "./viewer.js";

export function followParent() {
  // A sandboxed frame cannot know its parent's origin. No message holds anything of the book but a maze's number.
  const tell = (/** @type {object} */ message) => window.parent.postMessage(message, "*");
  const viewer = new Viewer({
    close() {
      viewer.hide();
      tell({ mazepress: "closed" });
    },
    reroll: (number, change) => tell({ mazepress: "reroll", number, change }),
  });
  window.addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || data?.mazepress !== "open") return;
    const place = placeNamed(String(data.target));
    if (place) viewer.show(place);
    else viewer.host.close(); // or the parent would go on showing an empty frame
  });
  tell({ mazepress: "ready" });
  return viewer;
}
