// What the fingers on the stage mean: a stroke of the pen, a tap, a pan, a pinch or a swipe. A mouse only draws.

/** @import { Point } from "./grid.js" */
/** @import { Stroke } from "./solving/stroke.js" */
/** @import { Stage } from "./stage.js" */
import { between, distance } from "./grid.js";

/** In pixels: how far a finger may slip and still be at rest, and how far it must go to turn the page. */
const SLIP = 10;
const SWIPE = 60;
/** In pixels. A stroke that has come this far is no half of a pinch, whatever another finger does. */
const SURE_STROKE = 70;
/** In milliseconds: between two fingers that land together, and the most that a tap and a flick take. */
const TOGETHER = 250;
const LONGEST_TAP = 700;
const LONGEST_FLICK = 350;

class Finger {
  travelled = 0;
  /** It has been part of a pinch, or has rested while another drew. So lifting it does nothing. */
  isSpent = false;
  /** @type {Point} In pixels a millisecond. */
  speed = [0, 0];

  /**
   * @param {PointerEvent} event
   * @param {Stroke | undefined} stroke
   */
  constructor(event, stroke) {
    this.stroke = stroke;
    this.isMouse = event.pointerType === "mouse";
    this.landed = this.lastMoved = event.timeStamp;
    /** `origin` is where it was when a finger last came or went. */
    this.first = this.origin = this.at = clientPoint(event);
  }

  get isMoving() {
    return distance(this.origin, this.at) > SLIP;
  }

  /** @param {PointerEvent} event */
  moveTo(event) {
    const [from, to, time] = [this.at, clientPoint(event), Math.max(1, event.timeStamp - this.lastMoved)];
    this.travelled += distance(from, to);
    this.speed = [(to[0] - from[0]) / time, (to[1] - from[1]) / time];
    this.at = to;
    this.lastMoved = event.timeStamp;
  }

  /** How far it has gone to the right, if it has gone mostly sideways. */
  get sideways() {
    const [across, down] = [this.at[0] - this.first[0], this.at[1] - this.first[1]];
    return Math.abs(across) > 1.5 * Math.abs(down) ? across : 0;
  }
}

/** @type {(event: MouseEvent) => Point} */
export const clientPoint = ({ clientX, clientY }) => [clientX, clientY];

export class Touches {
  /** @type {Map<number, Finger>} */
  fingers = new Map();
  /** @type {{pair: Finger[], gap: number, zoom: number, held: Point} | null} */
  pinch = null;

  /**
   * @param {Stage} stage
   * @param {(point: Point) => Stroke | undefined} strokeFrom Gives none unless a maze is being solved.
   * @param {(side: -1 | 1) => void} turnTo Goes to the page on the left (-1) or the right (1).
   */
  constructor(stage, strokeFrom, turnTo) {
    this.stage = stage;
    this.strokeFrom = strokeFrom;
    this.turnTo = turnTo;
    stage.area.addEventListener("pointerdown", (event) => this.land(event));
    window.addEventListener("pointermove", (event) => this.move(event));
    window.addEventListener("pointerup", (event) => this.lift(event));
    window.addEventListener("pointercancel", (event) => this.lift(event));
  }

  /** The finger that is drawing, if one is. */
  get drawer() {
    return [...this.fingers.values()].find(({ stroke }) => stroke?.isDrawing);
  }

  /** For when the stage shows something else. A finger that is still down then does nothing. */
  forget() {
    for (const { stroke } of this.fingers.values()) stroke?.end();
    this.fingers.clear();
    this.pinch = null;
    this.stage.slide(0);
  }

  /** @param {PointerEvent} event */
  land(event) {
    const isOnScrollbar = event.pointerType === "mouse" && event.target === this.stage.area;
    if (event.button !== 0 || isOnScrollbar) return;
    const finger = new Finger(event, this.strokeFrom(clientPoint(event)));
    for (const other of this.fingers.values()) {
      other.origin = other.at;
      other.isSpent = true;
      finger.isSpent ||= finger.landed - other.landed < TOGETHER;
    }
    this.fingers.set(event.pointerId, finger);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const finger = this.fingers.get(event.pointerId);
    if (!finger) return;
    const before = finger.at;
    finger.moveTo(event);
    this.pinch ??= this.pinchWith(finger);
    if (this.pinch) {
      const { pair, gap, zoom, held } = this.pinch;
      const [one, other] = pair.map(({ at }) => at);
      this.stage.zoomAbout((zoom * distance(one, other)) / gap, held, between(one, other, 0.5));
    } else if (this.drawer === finger || (finger.isMoving && !this.drawer)) {
      this.drag(finger, before, event);
    }
  }

  /**
   * Two fingers pinch if both move, or if they came together and neither is on the dot. Otherwise one is resting.
   * @param {Finger} finger
   */
  pinchWith(finger) {
    if (!finger.isMoving || (this.drawer?.travelled ?? 0) > SURE_STROKE) return null;
    const cameWith = (/** @type {Finger} */ other) =>
      Math.abs(finger.landed - other.landed) < TOGETHER && !finger.stroke?.holdsDot;
    const other = [...this.fingers.values()].findLast((one) => one !== finger && (one.isMoving || cameWith(one)));
    if (!other) return null;
    for (const one of [finger, other]) {
      one.stroke?.cancel();
      one.stroke = undefined;
      one.isSpent = true;
    }
    this.stage.slide(0);
    const held = this.stage.shareAt(between(finger.origin, other.origin, 0.5));
    return { pair: [finger, other], gap: distance(finger.origin, other.origin), zoom: this.stage.currentZoom, held };
  }

  /** @type {(finger: Finger, before: Point, event: PointerEvent) => void} */
  drag(finger, before, event) {
    const { stage } = this;
    const { stroke } = finger;
    if (stroke && (finger.isMouse || stroke.holdsDot || !stage.scrolls)) {
      stroke.follow([...(event.getCoalescedEvents?.() ?? []), event].map(clientPoint));
    } else if (!finger.isMouse) {
      stage.area.scrollBy(before[0] - finger.at[0], before[1] - finger.at[1]);
      if (!stroke && !finger.isSpent && !stage.scrollsAcross) stage.slide(finger.sideways);
    }
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const finger = this.fingers.get(event.pointerId);
    if (!finger) return;
    const isIdle = !this.drawer && !finger.isSpent && event.type === "pointerup";
    this.fingers.delete(event.pointerId);
    if (this.pinch?.pair.includes(finger)) this.pinch = null;
    for (const other of this.fingers.values()) other.origin = other.at;
    this.stage.slide(0);
    finger.stroke?.end();
    if (isIdle) this.finish(finger, event.timeStamp);
  }

  /** @type {(finger: Finger, time: number) => void} */
  finish(finger, time) {
    const { stroke, isMouse, sideways } = finger;
    const lasted = time - finger.landed;
    // A child who has missed the dot must not turn the page, so on a maze only a quick flick does.
    const maySwipe = !isMouse && !this.stage.scrollsAcross && (!stroke || lasted < LONGEST_FLICK);
    if (distance(finger.first, finger.at) <= SLIP) {
      if (isMouse || lasted < LONGEST_TAP) stroke?.tap();
    } else if (maySwipe && Math.abs(sideways) > SWIPE) {
      this.turnTo(sideways < 0 ? 1 : -1);
    } else if (!isMouse && !stroke && time - finger.lastMoved < 100) {
      this.stage.glide(finger.speed);
    }
  }
}
