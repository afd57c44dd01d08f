// A replay's stages, laid end to end, and the scene at any step of them.

/** @import { Plan } from "../plan.js" */
import { chaptersOf } from "./chapters.js";
import { Scene } from "./scene.js";

export class Timeline {
  position = 0;

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.chapters = chaptersOf(plan);
    this.steps = this.chapters.flatMap(({ setting, steps }) => [setting, ...steps]);
    let start = 0;
    /** Where each chapter's setting stands among the steps. */
    this.starts = this.chapters.map(({ steps }) => {
      start += 1 + steps.length;
      return start - 1 - steps.length;
    });
    this.scene = this.firstScene();
  }

  get last() {
    return this.steps.length - 1;
  }

  get chapterIndex() {
    return this.starts.findLastIndex((start) => start <= this.position);
  }

  firstScene() {
    const scene = new Scene(this.plan);
    scene.take(this.steps[0]);
    return scene;
  }

  /**
   * Going back takes every step again from the first, which is quick, and spares each step a way to undo it.
   * @param {number} position
   */
  seek(position) {
    if (position < this.position) {
      this.scene = this.firstScene();
      this.position = 0;
    }
    while (this.position < Math.min(position, this.last)) this.scene.take(this.steps[++this.position]);
  }
}
