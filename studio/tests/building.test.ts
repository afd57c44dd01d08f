/** The engine here only notes what it is asked, and each test gives the answers, in the order that it wants to try. */
import { beforeEach, expect, test, vi } from "vitest";
import { cancelBuild, outline, problems, settled, state } from "../src/building";
import type { Outcome, Source } from "../src/engine/protocol";
import { handOut, renewMazes, replaceMazes } from "../src/mazes";
import { notice } from "../src/notice";
import { set } from "../src/project/editing";
import { addSection } from "../src/project/sections";
import { change, open, project, takeOver, undo } from "../src/project/state";
import { opened, settings } from "./support";

interface Call {
  method: string;
  args: [Source, ...unknown[]];
  signal: AbortSignal | undefined;
  answer(outcome: Outcome<unknown>): void;
}

const calls = vi.hoisted((): Call[] => []);
vi.mock("../src/engine/engine", () => ({
  engineIsReady: async () => {},
  run: (method: string, args: Call["args"], { signal }: Pick<Call, "signal">) =>
    new Promise((answer) => calls.push({ method, args, signal, answer })),
}));

beforeEach(() => {
  vi.useFakeTimers();
  open(null);
  calls.length = 0;
});

/** The latest call of this method, once all that is due has happened. */
async function asked(method: string): Promise<Call> {
  await vi.runAllTimersAsync();
  return calls.findLast((call) => call.method === method) as Call;
}

async function answer(method: string, outcome: Outcome<unknown>): Promise<void> {
  (await asked(method)).answer(outcome);
  await vi.runAllTimersAsync();
}

const BOOK = { documents: [], mazes: 1, lockedMazes: 0, notes: [] };

test("a burst of typing makes one build, of the last text", async () => {
  opened("title: A");
  await answer("build", { value: BOOK });
  for (const title of ["B", "Bo", "Book"]) set(["title"], title);
  await asked("build");
  expect(calls.map(({ args }) => args[0].config)).toEqual(["title: A", "title: Book\n"]);
});

test("an edit that no page shows builds nothing", async () => {
  opened("title: A");
  await answer("build", { value: BOOK });
  change({ keepsNames: true });
  await asked("build");
  expect([calls.length, state.value]).toEqual([1, "current"]);
});

test("a build that an edit overtook is stopped, and never counts as current", async () => {
  opened("title: A");
  const overtaken = await asked("build");
  set(["title"], "B");
  overtaken.answer({ value: BOOK });
  await asked("build");
  expect([overtaken.signal?.aborted, state.value]).toEqual([true, "building"]);
});

test("after a mistake the last pages stay, but no job is given them", async () => {
  opened("title: A");
  await answer("build", { value: BOOK });
  set(["count"], "lots");
  const mistake = {
    file: "a.yaml",
    line: 2,
    key: "count",
    message: "Too many.",
    code: "bad-value",
    remedies: [],
    path: [],
    besideTheForm: "",
  };
  await answer("build", { problems: [mistake] });
  expect([outline.value, problems.value, await settled()]).toEqual([BOOK, [mistake], null]);
});

test("one project's pages never show in another", async () => {
  opened("title: A");
  const first = await asked("build");
  opened("title: B");
  first.answer({ value: BOOK });
  await asked("build");
  expect(outline.value).toBeNull();
});

test("a cancelled build starts again when its pages are needed", async () => {
  opened("title: A");
  await asked("build");
  cancelBuild();
  const pages = settled();
  await answer("build", { value: BOOK });
  expect(await pages).toEqual(BOOK);
});

test("a section added before the lock was first read leaves the mazes with the first", async () => {
  opened("title: A", { lock: "the lock" });
  const first = await asked("pair");
  addSection();
  first.answer({ value: { letters: ["a"], lock: "the lock" } });
  expect((await asked("pair")).args[1]).toEqual(["a", null]);
  await answer("pair", { value: { letters: ["a", null], lock: "the lock, paired" } });
  expect([(await asked("build")).args[0].lock, project().lock]).toEqual(["the lock, paired", "the lock"]);
});

test("a lock that another tab made meanwhile is not written over", async () => {
  opened("title: A");
  await answer("build", { value: BOOK });
  const locking = replaceMazes([1]);
  await asked("keep");
  takeOver({ ...project(), lock: "the other tab's" });
  await answer("keep", { value: { lock: "this tab's", letters: ["a"] } });
  expect([await locking, project().lock]).toEqual([false, "the other tab's"]);
  expect(notice.value).toContain("Try that again");
});

test("New mazes leaves the lock alone, so one Undo brings the earlier mazes back", () => {
  opened("title: A\nseed: 1", { lock: "the lock" });
  renewMazes();
  expect([project().lock, settings().seed === "1"]).toEqual(["the lock", false]);
  undo();
  expect([project().lock, settings().seed]).toEqual(["the lock", "1"]);
});

test("a download locks the mazes without a new build, and Undo takes back the edit before it but not the lock", async () => {
  opened("title: A");
  set(["title"], "B");
  await answer("build", { value: BOOK });
  calls.length = 0;
  const download = vi.fn();
  handOut("Writing", download);
  await answer("keep", { value: { lock: "the lock", letters: ["a"] } });
  expect(download).toHaveBeenCalledOnce();
  expect([calls.map(({ method }) => method), outline.value?.lockedMazes]).toEqual([["keep"], 1]);
  undo();
  expect([project().lock, settings().title]).toEqual(["the lock", "A"]);
});
