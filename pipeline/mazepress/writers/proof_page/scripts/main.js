// On its own, the page is an overview of the book, with a viewer over it. In a frame, it is only the viewer.

import { followAddress } from "./address.js";
import { showChart } from "./chart.js";
import { byId } from "./elements.js";
import { followParent } from "./frame.js";
import { preparePrinting } from "./printing.js";
import { showSheet } from "./sheet.js";

if (window.parent === window) {
  byId("overview").hidden = false;
  const { viewer, open, restore } = followAddress();
  if (document.getElementById("chart")) showChart(open);
  showSheet(open);
  preparePrinting(viewer);
  restore();
} else {
  preparePrinting(followParent());
}
