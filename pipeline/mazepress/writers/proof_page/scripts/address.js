// Keeps the viewer's place in the address. An open viewer is one entry in the history, so Back closes it.

/** @import { Page } from "./pages.js" */
/** @import { Go } from "./place.js" */
import { placeNamed, targetOf } from "./place.js";
import { focusOnSheet } from "./sheet.js";
import { Viewer } from "./viewer.js";

const OVER_THE_OVERVIEW = "viewer";
const KEPT_LINES = "mazepress-lines";

export function followAddress() {
  let isGoingBack = false;
  /** @type {Page | undefined} */
  let firstOpened;
  const viewer = new Viewer({
    keep: (lines) => inTabStorage((storage) => storage.setItem(KEPT_LINES, JSON.stringify(lines))),
    moved: (place) => history.replaceState(OVER_THE_OVERVIEW, "", `#${targetOf(place)}`),
    close() {
      // Going back takes a moment, and a second Escape within it would leave the page.
      if (!isGoingBack) history.back();
      isGoingBack = true;
    },
  });

  viewer.solver.lines = inTabStorage((storage) => JSON.parse(storage.getItem(KEPT_LINES) ?? "{}")) ?? {};

  /** @type {Go} */
  function open(place) {
    history.pushState(OVER_THE_OVERVIEW, "", `#${targetOf(place)}`);
    viewer.show(place);
    firstOpened = viewer.page;
  }

  function restore() {
    isGoingBack = false;
    const place = placeNamed(location.hash.slice(1));
    if (!place) {
      const last = viewer.page;
      viewer.hide();
      // The focus goes back to the control that opened the viewer. That will not do if it is gone, or pages were turned.
      const isBackInPlace = last === firstOpened && document.activeElement?.closest("#overview");
      // The browser is about to restore its own scroll position, so this waits for that.
      if (last && !isBackInPlace) setTimeout(focusOnSheet, 0, last);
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

/**
 * A browser that blocks cookies refuses the storage too. Lines then last only until a reload.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function inTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
