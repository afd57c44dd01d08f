// Keeps the viewer's place in the address. An open viewer is one entry in the history, so Back closes it.

/** @import { Go } from "./place.js" */
import { placeNamed, targetOf } from "./place.js";
import { focusOnSheet } from "./sheet.js";
import { Viewer } from "./viewer.js";

const OVER_THE_OVERVIEW = "viewer";

export function followAddress() {
  let isGoingBack = false;
  const viewer = new Viewer({
    moved: (place) => history.replaceState(OVER_THE_OVERVIEW, "", `#${targetOf(place)}`),
    close() {
      // Going back takes a moment, and a second Escape within it would leave the page.
      if (!isGoingBack) history.back();
      isGoingBack = true;
    },
  });

  /** @type {Go} */
  function open(place) {
    history.pushState(OVER_THE_OVERVIEW, "", `#${targetOf(place)}`);
    viewer.show(place);
  }

  function restore() {
    isGoingBack = false;
    const place = placeNamed(location.hash.slice(1));
    if (!place) {
      const last = viewer.place;
      viewer.hide();
      // The browser is about to restore its own scroll position, so this waits for that.
      if (last && !document.activeElement?.closest("#overview")) setTimeout(focusOnSheet, 0, last);
    } else if (history.state === OVER_THE_OVERVIEW) {
      viewer.show(place);
    } else {
      // A link or a typed address came straight here, so the overview is put under it.
      history.replaceState(null, "", location.href.split("#")[0]);
      open(place);
    }
  }

  window.addEventListener("popstate", restore);
  return { viewer, open, restore };
}
