import "fake-indexeddb/auto";
import * as database from "idb-keyval";
import { beforeEach, expect, test, vi } from "vitest";
import type { Project } from "../src/project/project";
import { filesOf, projectOf, textsOf } from "./support";

const store = database.createStore("mazepress-studio", "projects");
beforeEach(() => database.clear(store));

function newTab() {
  vi.resetModules();
  return import("../src/project/storage");
}

async function storedBytes(): Promise<string[]> {
  const buffers = (await database.values(store)).filter((value) => value.byteLength !== undefined);
  return buffers.map((bytes) => new TextDecoder().decode(bytes)).sort();
}

test("files come back in another tab with their bytes and their type", async () => {
  const project = projectOf("title: A", { files: { "a.svg": new Blob(["<svg/>"], { type: "image/svg+xml" }) } });
  await (await newTab()).replace(undefined, project);
  const [found, ...others] = (await (await newTab()).readAll()) as [Project];
  expect([await textsOf(found.files), found.files["a.svg"]?.type]).toEqual([{ "a.svg": "<svg/>" }, "image/svg+xml"]);
  expect(others).toEqual([]);
});

test("an edit does not copy the files again", async () => {
  const [tab, photograph] = [await newTab(), new Blob(["pixels"])];
  const first = projectOf("title: A", { files: { "me.jpg": photograph }, edited: 1 });
  await tab.replace(undefined, first);
  const reading = vi.spyOn(photograph, "arrayBuffer");
  expect(await tab.replace(first, { ...first, config: "title: B", edited: 2 })).toBe(true);
  expect(reading).not.toHaveBeenCalled();
  expect((await tab.read(first.id))?.files["me.jpg"]).toBe(photograph);
});

test("a file leaves the device with its project or its place in it, and a copy of the project keeps its own", async () => {
  const tab = await newTab();
  const first = projectOf("title: A", { files: filesOf({ "class.csv": "Quentin", "me.jpg": "pixels" }), edited: 1 });
  const copy = { ...first, id: `${first.id}0`, files: { "me.jpg": first.files["me.jpg"] as Blob } };
  await tab.replace(undefined, first);
  await tab.replace(undefined, copy);
  await tab.replace(first, { ...first, files: copy.files, edited: 2 });
  expect(await storedBytes()).toEqual(["pixels", "pixels"]);
  await tab.erase(first.id);
  expect(await storedBytes()).toEqual(["pixels"]);
  expect(await textsOf(((await (await newTab()).read(copy.id)) as Project).files)).toEqual({ "me.jpg": "pixels" });
});

test("the Blobs that release 0.2.0 stored are read, and an edit keeps them", async () => {
  const old = projectOf("title: A", { files: filesOf({ "1.png": "pixels" }), edited: 1 });
  await database.set(old.id, old, store);
  const tab = await newTab();
  const found = (await tab.read(old.id)) as Project;
  await tab.replace(found, { ...found, edited: 2 });
  expect(await storedBytes()).toEqual(["pixels"]);
  expect(await textsOf(((await (await newTab()).read(old.id)) as Project).files)).toEqual({ "1.png": "pixels" });
});
