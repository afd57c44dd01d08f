/** The volumes of a series: each is a project of its own, and holds the locks of the others. */
import { run } from "./engine/engine";
import { avoid } from "./form/uses";
import { job, jobOnBook } from "./jobs";
import { keepMazes } from "./mazes";
import { Refusal } from "./notice";
import { projectFrom } from "./project/archive";
import { addFile, isOfKind } from "./project/files";
import { latest, storedProjects } from "./project/keeping";
import { show } from "./project/navigation";
import { nameOf, newProject, type Project, titleOf } from "./project/project";
import { project } from "./project/state";
import { sourceOf } from "./sources";

/** The open book is locked, and its lock goes among the new project's files, where `avoid` finds it. */
export async function startNextVolume(): Promise<void> {
  const { id } = project();
  const started = (await storedProjects()).find(({ volumeBefore }) => volumeBefore === id);
  if (started) {
    const news = "You have started this volume already. For one more, press Next volume here.";
    return show((await latest(started.id)) ?? started, news);
  }
  await jobOnBook("Starting the next volume", async (ask, book) => {
    const { number, config, notes, needsLock } = await ask("sequel");
    await keepMazes(ask, book);
    const before = project();
    const lock = needsLock && { [`${nameOf(before)}.lock`]: new Blob([(await sourceOf(before)).lock]) };
    const { product, keepsNames, lostNames } = before;
    const given = { product, config, keepsNames, lostNames, volumeBefore: id, edited: Date.now() };
    const news = `This is volume ${number}. You will find the one before on the start page, just as it was.`;
    show(newProject({ ...given, files: { ...before.files, ...lock } }), [news, ...notes].join(" "));
  });
}

/** Each file is a saved project, or a lock from the command line. */
export function avoidFiles(files: File[]): Promise<boolean> {
  return job("Reading the other book", async () => {
    for (const file of files) {
      if (isOfKind(file.name, "lock")) avoid(await addFile(file));
      else if (/\.zip$/i.test(file.name)) await addLockOf(await projectFrom([file]));
      else throw new Refusal(`${file.name} is not a saved project. Choose the file that “Save project” gave you.`);
    }
  });
}

export function avoidProject(other: Project): Promise<boolean> {
  return job("Reading the other book", () => addLockOf(other));
}

/** A book that was never downloaded has no lock yet, so its mazes are made here. */
async function addLockOf(other: Project): Promise<void> {
  const { id } = project();
  const outcome = await run("lock", [await sourceOf(other)], { files: other.files });
  if (!("value" in outcome)) throw new Refusal(`“${titleOf(other)}” has a mistake. Open it, and mend that first.`);
  if (project()?.id === id) avoid(await addFile(new File([outcome.value], `${nameOf(other)}.lock`)));
}
