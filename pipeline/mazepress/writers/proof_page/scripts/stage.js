// The viewer's stage: one page or maze, whole or zoomed.

/** @import { Size } from "./book.js" */
/** @import { Point } from "./grid.js" */
import { byId, enable, onPress } from "./elements.js";
import { clientPoint } from "./touches.js";

const PIXELS_A_POINT = 96 / 72;
/** Below this share of its printed size, a page's small print is hard to read. */
const LEAST_READABLE = 0.72;
const ZOOM_FACTOR = 1.4;
const LARGEST_SCALE = 8 * PIXELS_A_POINT;
/** How near to the stage's edge its subject may come, as a share of the stage. */
const SUBJECT_MARGIN = 0.15;
/** In milliseconds: a flicked page goes as far as the finger would have gone in this time. */
const GLIDE = 250;

export class Stage {
  area = byId("stage");
  paper = byId("paper");
  /** @type {Size} */
  size = [1, 1];
  isPage = false;
  /** @type {number | null} Against the whole in sight. Null until the user zooms. */
  zoom = null;
  /** @type {Element | null} What the zoom's buttons and a turn of the device keep in sight: the solver's dot. */
  subject = null;

  constructor() {
    onPress(byId("smaller"), () => this.zoomTo(this.currentZoom / ZOOM_FACTOR));
    onPress(byId("larger"), () => this.zoomTo(this.currentZoom * ZOOM_FACTOR));
    onPress(byId("whole"), () => this.zoomTo(1));
    this.area.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    new ResizeObserver(() => {
      this.layOut();
      this.keepSubjectInSight();
    }).observe(this.area, { box: "border-box" });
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
    this.keepSubjectInSight();
  }

  get scrolls() {
    return this.scrollsAcross || this.area.scrollHeight > this.area.clientHeight;
  }

  get scrollsAcross() {
    return this.paper.offsetWidth > this.area.clientWidth;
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

  get largestZoom() {
    return Math.max(1, LARGEST_SCALE / this.wholeScale);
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
    enable(byId("larger"), this.currentZoom < this.largestZoom);
  }

  /**
   * The subject comes to the middle of the stage. Without one, what was there stays there.
   * @param {number} zoom
   */
  zoomTo(zoom) {
    this.zoomAbout(zoom, this.shareAt(middleOf(this.subject ?? this.area)), middleOf(this.area));
  }

  /**
   * @param {number} zoom
   * @param {Point} held A place on the paper, as `shareAt` gives it.
   * @param {Point} point Where on the screen that place is to be.
   */
  zoomAbout(zoom, held, point) {
    this.zoom = zoom < 1.02 ? 1 : Math.min(zoom, this.largestZoom);
    this.layOut();
    const { x, y, width, height } = this.paper.getBoundingClientRect();
    this.area.scrollBy(x + held[0] * width - point[0], y + held[1] * height - point[1]);
  }

  /**
   * A point of the screen, in shares of the paper's width and height.
   * @type {(point: Point) => Point}
   */
  shareAt([across, down]) {
    const { x, y, width, height } = this.paper.getBoundingClientRect();
    return [(across - x) / width, (down - y) / height];
  }

  /**
   * A pinch on a trackpad comes as the wheel with Ctrl.
   * @param {WheelEvent} event
   */
  onWheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const factor = Math.min(ZOOM_FACTOR, Math.max(1.025, Math.exp(Math.abs(event.deltaY) / 100)));
    const point = clientPoint(event);
    this.zoomAbout(this.currentZoom * factor ** -Math.sign(event.deltaY), this.shareAt(point), point);
  }

  keepSubjectInSight() {
    if (!this.subject) return;
    const [subject, middle] = [middleOf(this.subject), middleOf(this.area)];
    const [across, down] = [this.area.clientWidth, this.area.clientHeight].map((side, axis) => {
      const off = subject[axis] - middle[axis];
      return Math.sign(off) * Math.max(0, Math.abs(off) - side * (0.5 - SUBJECT_MARGIN));
    });
    this.area.scrollBy(across, down);
  }

  /**
   * Lets the paper follow a finger that is about to turn it.
   * @param {number} pixels
   */
  slide(pixels) {
    this.area.style.translate = pixels ? `${pixels}px` : "";
  }

  /** @param {Point} speed Of a finger as it lifts, in pixels a millisecond. */
  glide([across, down]) {
    this.area.scrollBy({ left: -across * GLIDE, top: -down * GLIDE, behavior: "smooth" });
  }
}

/** @type {(element: Element) => Point} */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
