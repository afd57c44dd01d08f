import { expect, test } from "vitest";
import { catalogue } from "../src/catalogue";
import { withoutNames } from "../src/project/privacy";
import type { Project } from "../src/project/project";
import { filesOf, projectOf, textsOf } from "./support";

const SPELLS_NAMES = '{"section": "a", "settings": {"collect": "{name}"}}\n';
const SPELLS_NONE = '{"section": "a", "looks": {"headline": "Go, {name}!"}, "settings": {"size": "5"}}\n';

const stored = async (config: string, given: Partial<Project> = {}) =>
  (await withoutNames(projectOf(config, given))) as Project;

test("names are left out of the config, of the configs that it extends, and of the files", async () => {
  const files = filesOf({ "base.yaml": "roster: [Quentin]\nsize: 5", "class.csv": "Quentin", "logo.png": "logo" });
  const result = await stored("title: Kept\nRoster: [Quentin]", { files });
  const texts = await textsOf(result.files);
  expect(JSON.stringify([result, texts])).not.toContain("Quentin");
  expect(Object.keys(texts).sort()).toEqual(["base.yaml", "logo.png"]);
  expect(result).toMatchObject({ config: expect.stringContaining("title: Kept"), lostNames: true });
});

test("a project with no names of its own is stored as it is", async () => {
  const project = projectOf(catalogue.starters["class-set"] as string, { lock: SPELLS_NAMES });
  expect(await withoutNames(project)).toEqual(project);
});

test("broken YAML is stored only if it cannot hold a class list", async () => {
  expect(await stored("title: [\nroster: [Quentin]")).toBeNull();
  expect((await stored("title: [")).config).toBe("title: [");
});

test("a text file is kept if it is a shape, even one that is set aside", async () => {
  const files = filesOf({ "HEART.TXT": "#", "star.txt": "#", "names.txt": "Quentin" });
  const setAside = [{ path: ["shape"], value: "star.txt", displacedBy: "puzzle" }];
  expect(Object.keys((await stored("hidden: HEART.TXT", { files, setAside })).files)).toEqual([
    "HEART.TXT",
    "star.txt",
  ]);
});

test("a lock is kept where only a headline has the name", async () => {
  expect((await stored('roster: [Quentin]\nheadline: "Go, {name}!"', { lock: SPELLS_NONE })).lock).toBe(SPELLS_NONE);
});

test.each(['roster: [Quentin]\ncollect: "{name}"', "roster: [Quentin]", "title: The list was emptied"])(
  "a lock that spells names is left out, with the config %j",
  async (config) => {
    expect((await stored(config, { lock: SPELLS_NAMES })).lock).toBe("");
  },
);

test("another volume's lock is left out only if it spells names", async () => {
  const files = filesOf({ "names.lock": SPELLS_NAMES, "plain.lock": SPELLS_NONE });
  expect(Object.keys((await stored("roster: [Quentin]", { files })).files)).toEqual(["plain.lock"]);
});

test("the table's own file is a class list like any other", async () => {
  const files = filesOf({ "class-list.csv": "Name,Include\nQuentin,yes\nQuincy,no" });
  expect(Object.keys((await stored("roster: class-list.csv", { files })).files)).toEqual([]);
});
