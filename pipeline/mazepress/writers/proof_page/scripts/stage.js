// The viewer's stage: one page or maze, whole or zoomed.

/** @import { Size } from "./book.js" */
import { byId, enable, onPress } from "./elements.js";

const PIXELS_A_POINT = 96 / 72;
/** Below this share of its printed size, a page's small print is hard to read. */
const LEAST_READABLE = 0.72;
const ZOOM_FACTOR = 1.4;
const LARGEST_SCALE = 8 * PIXELS_A_POINT;

export class Stage {
  area = byId("stage");
  paper = byId("paper");
  /** @type {Size} */
  size = [1, 1];
  isPage = false;
  /** @type {number | null} Against the whole in sight. Null until the user zooms. */
  zoom = null;

  constructor() {
    onPress(byId("smaller"), () => this.zoomTo(this.currentZoom / ZOOM_FACTOR));
    onPress(byId("larger"), () => this.zoomTo(this.currentZoom * ZOOM_FACTOR));
    onPress(byId("whole"), () => this.zoomTo(1));
    new ResizeObserver(() => this.layOut()).observe(this.area, { box: "border-box" });
  }

  /**
   * The zoom is kept while pages are turned, and while one maze changes its view.
   * @param {Element[]} layers
   * @param {Size} size
   * @param {boolean} isPage
   */
  show(layers, size, isPage) {
    const isAnother = size !== this.size;
    if (isAnother && !(isPage && this.isPage)) this.zoom = null;
    this.size = size;
    this.isPage = isPage;
    this.paper.replaceChildren(...layers);
    this.layOut();
    if (isAnother) this.area.scrollTo(0, 0);
  }

  get scrollsAcross() {
    return this.area.scrollWidth > this.area.clientWidth;
  }

  /** The scales, in pixels a point, at which the paper's width and its height just fit. */
  get fits() {
    const padding = 2 * Number.parseFloat(getComputedStyle(this.area).paddingTop);
    const { width, height } = this.area.getBoundingClientRect();
    return { across: (width - padding) / this.size[0], down: (height - padding) / this.size[1] };
  }

  get wholeScale() {
    return Math.min(this.fits.across, this.fits.down);
  }

  /** A page that would be too small to read opens at its printed size, or as wide as the stage. */
  get currentZoom() {
    if (this.zoom !== null) return this.zoom;
    if (!this.isPage || this.wholeScale >= LEAST_READABLE * PIXELS_A_POINT) return 1;
    const besideScrollbar = this.fits.across - 16 / this.size[0];
    return Math.max(1, Math.min(PIXELS_A_POINT, besideScrollbar) / this.wholeScale);
  }

  layOut() {
    const scale = this.wholeScale * this.currentZoom;
    if (!(scale > 0)) return; // the viewer is closed
    this.paper.style.width = `${Math.floor(this.size[0] * scale)}px`;
    this.paper.style.height = `${Math.floor(this.size[1] * scale)}px`;
    enable(byId("smaller"), this.currentZoom > 1);
    enable(byId("whole"), this.currentZoom > 1);
    enable(byId("larger"), scale < LARGEST_SCALE);
  }

  /**
   * What was in the middle of the stage stays there.
   * @param {number} zoom
   */
  zoomTo(zoom) {
    const { area } = this;
    const across = (area.scrollLeft + area.clientWidth / 2) / area.scrollWidth;
    const down = (area.scrollTop + area.clientHeight / 2) / area.scrollHeight;
    this.zoom = zoom < 1.05 ? 1 : zoom;
    this.layOut();
    area.scrollTo(across * area.scrollWidth - area.clientWidth / 2, down * area.scrollHeight - area.clientHeight / 2);
  }
}
