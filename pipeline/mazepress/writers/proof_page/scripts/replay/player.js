// The replay's controls, and the words beside it.

/** @import { Maze } from "../book.js" */
/** @import { Ink } from "./scene.js" */
import { book } from "../book.js";
import { button, byId, element, enable, inputById, markChosen, onPress, setText } from "../elements.js";
import { Plan } from "../plan.js";
import { Board, swatchOf } from "./board.js";
import { Timeline } from "./timeline.js";

const STEPS_A_SECOND = [1, 2, 3, 5, 8, 12, 20, 30, 45, 60, 100, 200, 500, 1000, 3000, 10000];
/** A replay begins at the slowest speed that shows all of it within this time. */
const USUAL_SECONDS = 60;

export class Player {
  /** @type {{timeline: Timeline, board: Board} | null} */
  loaded = null;
  /** The pending animation frame, or 0 when paused. */
  frame = 0;
  shownChapter = -1;
  speedIsChosen = false;
  speed = inputById("speed");
  position = inputById("position");

  constructor() {
    this.speed.max = String(STEPS_A_SECOND.length - 1);
    this.speed.addEventListener("input", () => {
      this.speedIsChosen = true;
      this.showSpeed();
    });
    this.position.addEventListener("input", () => this.jumpTo(this.position.valueAsNumber));
    onPress(byId("play"), () => (this.frame ? this.pause() : this.play()));
    onPress(byId("restart"), () => this.jumpTo(0));
    onPress(byId("back"), () => this.jumpTo(this.position.valueAsNumber - 1));
    onPress(byId("forward"), () => this.jumpTo(this.position.valueAsNumber + 1));
  }

  /**
   * Returns the drawing for the stage.
   * @param {Maze} maze
   */
  load(maze) {
    const plan = new Plan(maze);
    const [timeline, board] = [new Timeline(plan), new Board(plan)];
    this.loaded = { timeline, board };
    this.shownChapter = -1;
    this.position.max = String(timeline.last);
    const stages = timeline.chapters.map(({ name }, index) =>
      button(() => this.jumpTo(timeline.starts[index]), { value: index }, `${index + 1}. ${name}`),
    );
    byId("stages").replaceChildren(...stages);
    if (!this.speedIsChosen) this.speed.valueAsNumber = usualSpeed(timeline.last);
    this.showSpeed();
    this.jumpTo(0);
    return board.svg;
  }

  play() {
    if (!this.loaded) return;
    const { timeline } = this.loaded;
    if (timeline.position === timeline.last) this.seek(0);
    let [before, owed] = [performance.now(), 0];
    const tick = () => {
      const now = performance.now();
      // No frames come while the tab is hidden, and that time is not made up.
      owed += (Math.min(now - before, 1000) / 1000) * STEPS_A_SECOND[this.speed.valueAsNumber];
      before = now;
      if (owed >= 1) this.seek(timeline.position + Math.floor(owed));
      owed %= 1;
      if (timeline.position === timeline.last) this.pause();
      else this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
    this.showPlaying();
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.showPlaying();
  }

  /** @param {number} position */
  jumpTo(position) {
    this.pause();
    this.seek(position);
  }

  /** @param {number} position */
  seek(position) {
    if (!this.loaded) return;
    const { timeline, board } = this.loaded;
    timeline.seek(position);
    board.draw(timeline.scene);
    if (this.shownChapter !== timeline.chapterIndex) this.showChapter(timeline);
    this.position.valueAsNumber = timeline.position;
    // A count of steps is a measure of the maze.
    setText("position-text", book.isMeasured ? `${timeline.position} of ${timeline.last}` : "");
    setText("status", timeline.scene.latest.say);
    for (const id of ["restart", "back"]) enable(byId(id), timeline.position > 0);
    enable(byId("forward"), timeline.position < timeline.last);
  }

  /** @param {Timeline} timeline */
  showChapter({ chapters, chapterIndex, plan }) {
    this.shownChapter = chapterIndex;
    const { title, explanation, key } = chapters[chapterIndex];
    markChosen("stages", String(chapterIndex));
    setText("method", title);
    setText("explanation", explanation);
    const inks = Object.entries(plan.route.length ? { ...key, start: "Start", finish: "Finish" } : key);
    const entries = inks.map(([ink, meaning]) => element("li", {}, swatchOf(/** @type {Ink} */ (ink)), meaning));
    byId("colours").replaceChildren(...entries);
  }

  showPlaying() {
    setText("play", this.frame ? "Pause" : "Play");
    // A screen reader could not keep up with the captions while they play.
    byId("status").setAttribute("aria-live", this.frame ? "off" : "polite");
  }

  showSpeed() {
    const steps = STEPS_A_SECOND[this.speed.valueAsNumber];
    setText("speed-text", `${steps} a second`);
    this.speed.setAttribute("aria-valuetext", `${steps} ${steps === 1 ? "step" : "steps"} a second`);
  }
}

/**
 * An index into STEPS_A_SECOND.
 * @param {number} steps
 */
function usualSpeed(steps) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  const index = STEPS_A_SECOND.findIndex((speed) => steps / speed <= USUAL_SECONDS);
  return index < 0 ? STEPS_A_SECOND.length - 1 : index;
}
