/** The start page's jobs: their short forms, their words, and the names of their projects. */
import { expect, test, vi } from "vitest";
import { catalogue, type Key, sample } from "../src/catalogue";
import { chooseAges, chooseCouple, choosePuzzle } from "../src/form/choices";
import { sectionCounts, setTotal, sharedOut, sum } from "../src/form/counts";
import { helpOf } from "../src/form/help";
import { choiceInWords, labelOf } from "../src/form/labels";
import { shortForm } from "../src/form/shortForm";
import { USES } from "../src/form/uses";
import { PRODUCTS, started } from "../src/home/products";
import { archiveOf, projectFrom } from "../src/project/archive";
import { parse, textAt } from "../src/project/config";
import { copyOf } from "../src/project/copying";
import { set } from "../src/project/editing";
import { addFile } from "../src/project/files";
import { merged } from "../src/project/merging";
import { withoutNames } from "../src/project/privacy";
import { nameOf, titleOf } from "../src/project/project";
import { change, open, project, undo } from "../src/project/state";
import { jargon } from "./plainWords.json";
import { opened, projectOf, settings } from "./support";

vi.stubGlobal("navigator", { language: "en-US" });

const shown = () => shortForm().flatMap(([, names]) => names);

async function reopened(): Promise<void> {
  open(await projectFrom([new File([await archiveOf(project())], "saved.zip")]));
}

test("every product has a picture and a config whose example names are no secret", async () => {
  expect(Object.keys(PRODUCTS).sort()).toEqual(Object.keys(catalogue.starters).sort());
  for (const name of Object.keys(PRODUCTS)) {
    expect([name, Boolean(sample("product", name, 0))]).toEqual([name, true]);
    expect([name, (await withoutNames(started(name)))?.lostNames]).toEqual([name, false]);
  }
});

test("every theme and scene has a picture for each ink", () => {
  for (const key of ["theme", "scene"]) {
    for (const choice of Object.keys(catalogue.keys[key]?.choices ?? {})) {
      expect(new Set([sample(key, choice), sample(key, choice, "black"), undefined]).size).toBe(3);
    }
  }
});

test.each([
  ["spelling", ["collect", "roster"]],
  ["times-tables", ["follow.multiples"]],
  ["name", ["roster"]],
  ["photograph", ["photo"]],
  ["wedding", ["starts", "room.subtitle", "page"]],
  ["first-mazes", ["ages"]],
  ["picture-book", ["ages", "ink", "cover.blurb", "front_pages", "back_pages", "volume", "avoid"]],
  ["paperback", ["count", "large_print", "cover.blurb", "front_pages", "back_pages", "volume", "avoid"]],
])("the short form of %s has %j", (product, wanted) => {
  open(started(product));
  expect(shown()).toEqual(expect.arrayContaining(wanted));
});

test("a short form follows the config", () => {
  open(started("times-tables"));
  choosePuzzle([], "collect");
  expect([shown().includes("follow.multiples"), shown().includes("puzzle")]).toEqual([false, true]);
  open(started("paperback"));
  expect(shown()).not.toContain("cover.spine");
  set(["printer"], "ingramspark");
  expect(shown()).toContain("cover.spine");
});

test("no starter's back cover promises a kind of maze that the user may remove", () => {
  for (const config of Object.values(catalogue.starters)) {
    expect(textAt(parse(config), ["cover", "blurb"])).not.toMatch(/honeycomb|circle|bridge/i);
  }
});

test("no label, help, choice or question has a word that only we know", () => {
  const wordsOf = (keys: Record<string, Key>, scope: string[]): string[] =>
    Object.entries(keys).flatMap(([name, key]) => [
      labelOf([...scope, name]),
      helpOf([...scope, name]),
      ...Object.entries(key.choices).map(([choice, about]) => choiceInWords(name, choice, about)),
      ...Object.values(key.variants).map(({ label }) => label),
      ...wordsOf(key.keys, [...scope, name]),
    ]);
  const words = [
    ...wordsOf(catalogue.keys, []),
    ...Object.values(USES).flatMap(Object.keys),
    ...Object.values(catalogue.kinds).map(({ summary }) => summary),
  ];
  expect(words.length).toBeGreaterThan(300);
  expect(words.filter((text) => new RegExp(jargon, "i").test(text))).toEqual([]);
});

test("the number of mazes is shared among the sections as it was", () => {
  opened("count: 10\nsections: [{count: 30}, {title: B}]");
  setTotal(60, sectionCounts());
  expect(settings().sections).toEqual([{ count: "45" }, { title: "B", count: "15" }]);
  undo();
  expect(sectionCounts()).toEqual([30, 10]);
});

test("any total is met exactly, and leaves every section a maze", () => {
  for (const weights of [[20, 14, 14, 14, 12, 26], [1, 1, 98], [7]]) {
    for (let total = weights.length; total < 130; total++) {
      const shares = sharedOut(total, weights);
      expect([sum(shares), Math.min(...shares) >= 1]).toEqual([total, true]);
    }
  }
});

test("the couple's names reach the middle of the poster, until it has words of its own", () => {
  open(started("wedding"));
  chooseCouple(["Emma", "Jack"], ["Zoë", "Jack"]);
  expect(settings()).toMatchObject({ starts: ["Zoë", "Jack"], room: { text: "Zoë & Jack" } });
  set(["room", "text"], "The Lees");
  chooseCouple(["Zoë", "Jack"], ["Zoë", "Sam"]);
  expect(settings()).toMatchObject({ starts: ["Zoë", "Sam"], room: { text: "The Lees" } });
});

test("ages take the place of a level, which returns without them", () => {
  opened("difficulty: hard");
  chooseAges([], "4..8");
  expect(settings()).toEqual({ ages: "4..8" });
  chooseAges([], "");
  expect(settings()).toEqual({ difficulty: "hard" });
});

test("a reopened project that is retitled downloads under its new name, and can avoid its earlier self", async () => {
  opened("title: Spring Mazes", { lock: "the lock" });
  await reopened();
  set(["title"], "Summer Mazes");
  expect(await addFile(new File(["the lock"], "spring-mazes.lock"))).toBe("spring-mazes.lock");
  expect(nameOf(project())).toBe("summer-mazes");
  await addFile(new File(["another"], "summer-mazes.lock"));
  expect(nameOf(project())).toBe("summer-mazes");
});

test("a project's own name and its form outlast a new title, another tab and saving", async () => {
  opened("title: Monday Maze", { product: "spelling", name: "old" });
  const before = project();
  change({ ownTitle: "Week 4, class 3B" });
  open(merged(before, { ...before, config: "title: Friday Maze" }, project()));
  await reopened();
  expect([titleOf(project()), nameOf(project())]).toEqual(["Week 4, class 3B", "week-4-class-3b"]);
  expect([project().product, project().files, settings().title]).toEqual(["spelling", {}, "Friday Maze"]);
});

test("a copy has the same mazes, and a name and a place of its own", () => {
  const original = projectOf("title: Farm", { lock: "the lock", name: "farm", volumeBefore: "1-2" });
  const first = copyOf(original, []);
  const second = copyOf(first, [original]);
  expect([first, second].map(nameOf)).toEqual(["farm-copy", "farm-copy-2"]);
  expect([first.lock, first.volumeBefore, first.id === original.id]).toEqual(["the lock", "", false]);
});
