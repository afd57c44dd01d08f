/** What the buttons ask of Python. One runs at a time, shows its progress, and can be cancelled. */
import { signal } from "@preact/signals";
import { settled } from "./building";
import { run } from "./engine/engine";
import type { Methods, News, Outline, Progress } from "./engine/protocol";
import { notice, Refusal, tell } from "./notice";
import { project } from "./project/state";

export type Ask = <Name extends keyof Methods>(
  method: Name,
  ...args: Parameters<Methods[Name]>
) => Promise<ReturnType<Methods[Name]>>;

export const jobProgress = signal<Progress | null>(null);
let stopper = new AbortController();

export function cancelJob(): void {
  stopper.abort();
  jobProgress.value = null;
}

/** Says whether it got to its end. */
export async function job(stage: string, steps: (ask: Ask) => Promise<void>): Promise<boolean> {
  if (jobProgress.value) {
    notice.value = `Wait for this to finish, or cancel it: ${jobProgress.value.stage}.`;
    return false;
  }
  stopper = new AbortController();
  const { signal } = stopper;
  const onNews = (news: News) => {
    if ("stage" in news && jobProgress.value && !signal.aborted) jobProgress.value = { ...news, stage };
  };
  const ask: Ask = async (method, ...args) => {
    const outcome = await run(method, args, { signal, onNews, files: project().files });
    signal.throwIfAborted();
    if ("value" in outcome) return outcome.value;
    if ("problems" in outcome) throw new Refusal(outcome.problems.map(({ message }) => message).join(" "));
    throw new Refusal("failure" in outcome ? outcome.failure : "It was cancelled.");
  };
  notice.value = "";
  jobProgress.value = { stage, done: 0, total: null };
  try {
    await steps(ask);
    return true;
  } catch (error) {
    if (!signal.aborted) tell(error);
    return false;
  } finally {
    if (!signal.aborted) jobProgress.value = null;
  }
}

/** For a job on the built book, which must never be given one that is out of date. */
export function jobOnBook(stage: string, steps: (ask: Ask, book: Outline) => Promise<void>): Promise<boolean> {
  return job(stage, async (ask) => {
    const book = await settled();
    if (!book) throw new Refusal("The pages are out of date. Mend the mistake shown above them first.");
    await steps(ask, book);
  });
}
