/** Keeping mazes, and getting new ones. The user never locks anything: what leaves the studio is locked as it goes. */
import { withoutRebuilding } from "./building";
import type { Change, Outline } from "./engine/protocol";
import { type Ask, job, jobOnBook } from "./jobs";
import { notice, Refusal, tell } from "./notice";
import { parse, withValue } from "./project/config";
import { replaceFile } from "./project/files";
import { pairingOf } from "./project/pairing";
import { freshSeed, type Project } from "./project/project";
import { change, lockForGood, openProject, project } from "./project/state";
import { sourceOf } from "./sources";

/** For a job that downloads or prints the book. Its mazes then stay the same, also in later versions. */
export async function handOut(stage: string, steps: (ask: Ask, book: Outline) => Promise<void>): Promise<void> {
  await jobOnBook(stage, async (ask, book) => {
    await keepMazes(ask, book);
    await steps(ask, book);
  });
}

export async function keepMazes(ask: Ask, book: Outline): Promise<void> {
  const before = project();
  if (book.lockedMazes === book.mazes) return;
  const { lock, letters } = await ask("keep", [], null);
  refuseIfEdited(before);
  withoutRebuilding(() => lockForGood(lock, pairingOf(before.config, letters)));
}

/** New mazes for these numbers. All the others stay. */
export function replaceMazes(numbers: number[], level: Change = null): Promise<boolean> {
  return jobOnBook("Replacing", async (ask) => {
    const before = project();
    const { lock } = await ask("keep", numbers, level);
    refuseIfEdited(before);
    change({ lock });
    // This learns which section is which at once, before any edit can blur that.
    await sourceOf(project());
    notice.value = `Maze ${numbers.join(", ")} is new. The others are as they were.`;
  });
}

/** The lock stays as it is, so the seed that it was made with brings its mazes back. */
export function renewMazes(seed = freshSeed()): void {
  const { config } = project();
  if (parse(config)) change({ config: withValue(config, ["seed"], seed) });
  else tell(new Refusal("Mend the mistake in the text first."));
}

/** New mazes for the sections with these numbers. */
export function renewSections(numbers: number[]): Promise<boolean> {
  return job("Replacing", async (ask) => {
    const before = project();
    const lock = await ask("without_sections", await sourceOf(before), numbers);
    refuseIfEdited(before);
    change({ lock });
  });
}

/** The file `newer` takes the place of `older`. Locked mazes that were made from the older one give way. */
export async function replacePicture(older: string, newer: string): Promise<void> {
  const before = project();
  if (!before.lock) return replaceFile(older, newer);
  await job("Replacing", async (ask) => {
    const lock = await ask("without_picture", await sourceOf(before), older);
    refuseIfEdited(before);
    replaceFile(older, newer, { lock });
  });
}

/** This tab or another may have edited the project while Python worked on it. */
function refuseIfEdited(before: Project): void {
  const now = openProject.value;
  if (now?.id !== before.id || now.config !== before.config || now.lock !== before.lock) {
    throw new Refusal("The settings changed meanwhile. Try that again.");
  }
}
