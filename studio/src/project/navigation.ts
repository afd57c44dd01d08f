/** The address names the open project, so that Back and a reload do what they should. */
import { computed, effect, signal } from "@preact/signals";
import { notice } from "../notice";
import { keep, latest } from "./keeping";
import type { Project } from "./project";
import { open, openProject } from "./state";
import { changesByOtherTabs } from "./storage";

const OVER_THE_PROJECT = "over-the-project";

/** The address of the link in every page's corner. */
const START_PAGE = "start";

export const isRestoring = signal(true);

/** What is to be said once the project that is about to be shown is open. */
let greeting = "";

export function show(project: Project, words = ""): void {
  greeting = words;
  keep(project);
  location.hash = project.id;
}

/**
 * For what covers the project, such as the viewer. It is one entry in the history, so that Back closes it and leaves
 * the project open. Gives the function to call once it has closed, in whatever way.
 */
export function closeOnBack(close: () => void): () => void {
  if (history.state !== OVER_THE_PROJECT) history.pushState(OVER_THE_PROJECT, "");
  addEventListener("popstate", close);
  return () => {
    removeEventListener("popstate", close);
    if (history.state === OVER_THE_PROJECT) history.back();
  };
}

async function followAddress(): Promise<void> {
  const id = location.hash.slice(1);
  notice.value = greeting;
  greeting = "";
  const namesAProject = id !== "" && id !== START_PAGE;
  const project = namesAProject ? await latest(id) : undefined;
  if (id !== location.hash.slice(1)) return;
  if (namesAProject && !project) notice.value = "That project is not on this device. It may have been deleted.";
  open(project ?? null);
  isRestoring.value = false;
}

/** A tab that is out of sight waits until it is looked at, so that it does not build the book at every edit. */
function catchUp(): void {
  const project = openProject.peek();
  if (project && !document.hidden) latest(project.id);
}

// A project that is kept as a second version gets an address of its own.
const openId = computed(() => openProject.value?.id);
effect(() => {
  if (openId.value) history.replaceState(null, "", `#${openId.value}`);
});

changesByOtherTabs.subscribe(catchUp);
document.addEventListener("visibilitychange", catchUp);
addEventListener("hashchange", followAddress);
followAddress();
