/** Builds the open project whenever it changes, and holds what came of that. */
import { batch, computed, effect, signal } from "@preact/signals";
import { engineIsReady, run } from "./engine/engine";
import type { News, OpeningPage, Outline, Problem, Progress } from "./engine/protocol";
import type { Project } from "./project/project";
import { openProject } from "./project/state";
import { fingerprintOf, sourceOf } from "./sources";

/** A pause in typing. */
const MILLISECONDS_TO_WAIT = 200;
/** A change that comes from one of these is whole at once, so it need not wait. */
const CHOICES = "button, select, [type=radio], [type=checkbox]";

/** Of the last build that succeeded. */
export const outline = signal<Outline | null>(null);
/** The first pages of a long book that is still being built. */
export const opening = signal<OpeningPage[]>([]);
export const problems = signal<Problem[]>([]);
/** What went wrong that is no mistake of the user's. */
export const failure = signal("");
export const state = signal<"building" | "current" | "refused" | "cancelled">("building");
export const progress = signal<Progress | null>(null);

let stopper = new AbortController();
let latest: Promise<void> = Promise.resolve();
let hasStarted = false;
let leavesPagesAlone = false;
engineIsReady().then(() => {
  hasStarted = true;
});

const id = computed(() => openProject.value?.id);
const fingerprint = computed(() => openProject.value && fingerprintOf(openProject.value));
const files = computed(() => openProject.value?.files);

effect(() => {
  id.value;
  outline.value = null;
  opening.value = problems.value = [];
});

effect(() => {
  if (!fingerprint.value || !files.value) stopper.abort();
  else if (!leavesPagesAlone) rebuild();
});

/** For the change that locks the mazes in view. It alters no page, so a long book need not be built again. */
export function withoutRebuilding(lock: () => void): void {
  const book = outline.value;
  leavesPagesAlone = true;
  lock();
  leavesPagesAlone = false;
  outline.value = book && { ...book, lockedMazes: book.mazes, lockedMazesDidNotFit: false };
}

export function rebuild(): void {
  stopper.abort();
  stopper = new AbortController();
  state.value = "building";
  progress.value = { stage: hasStarted ? "Planning" : "Getting ready", done: 0, total: null };
  latest = build(openProject.peek() as Project, stopper.signal);
}

export function cancelBuild(): void {
  stopper.abort();
  state.value = "cancelled";
  progress.value = null;
  opening.value = [];
}

/** Waits for the preview to catch up with the project, and gives its outline if it did. */
export async function settled(): Promise<Outline | null> {
  if (state.value === "cancelled") rebuild();
  while (state.value === "building" && openProject.value) await latest;
  return state.value === "current" && openProject.value ? outline.value : null;
}

async function build(project: Project, signal: AbortSignal): Promise<void> {
  const mayBeTyping =
    (outline.peek() || problems.peek().length) && !globalThis.document?.activeElement?.matches(CHOICES);
  if (mayBeTyping) await new Promise((resume) => setTimeout(resume, MILLISECONDS_TO_WAIT));
  if (signal.aborted) return;
  const onNews = (news: News) => signal.aborted || hear(news);
  const outcome = await run("build", [await sourceOf(project)], { signal, onNews, files: project.files });
  batch(() => {
    // Python now holds this build, even if it is out of date, and the pages are asked of Python.
    if ("value" in outcome && project.id === id.value) outline.value = outcome.value;
    if (signal.aborted) return;
    state.value = "value" in outcome ? "current" : "refused";
    problems.value = "problems" in outcome ? outcome.problems : [];
    failure.value = "failure" in outcome ? outcome.failure : "";
    progress.value = null;
    opening.value = [];
  });
}

function hear(news: News): void {
  // News has a channel of its own, and may arrive after the outcome.
  if (state.value !== "building") return;
  if ("opening" in news) opening.value = news.opening;
  else progress.value = news;
}
