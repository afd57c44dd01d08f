/**
 * The browser's own storage of projects, which all the studio's tabs share.
 *
 * A project's record is under its id. Each of its files is apart, under `[id, key]`, so that an edit copies no
 * photograph. Files are stored as bytes, because WebKit's private mode refuses a Blob.
 */
import { signal } from "@preact/signals";
import * as database from "idb-keyval";
import { freshId, newProject, type Project } from "./project";

/** Release 0.2.0 stored the Blob itself. */
type StoredFile = { key: string; type: string } | Blob;
type StoredProject = Omit<Project, "files"> & { files: Record<string, StoredFile> };

const store = database.createStore("mazepress-studio", "projects");
const answerTo = database.promisifyRequest;
const otherTabs = new BroadcastChannel("mazepress-studio");

/** A key always stands for the same bytes, so a file that this tab has is neither read nor written again. */
const keyOfFile = new WeakMap<Blob, string>();
const fileOfKey = new Map<string, WeakRef<Blob>>();

export const changesByOtherTabs = signal(0);
otherTabs.onmessage = () => changesByOtherTabs.value++;

export async function read(id: string): Promise<Project | undefined> {
  return store("readonly", async (records) => {
    const record = await answerTo<StoredProject | undefined>(records.get(id));
    return record && withFiles(record, records);
  });
}

export async function readAll(): Promise<Project[]> {
  return store("readonly", async (records) => {
    // Every text sorts before every array, so this range has the projects and no file.
    const all = await answerTo<StoredProject[]>(records.getAll(IDBKeyRange.upperBound([])));
    return Promise.all(all.map((record) => withFiles(record, records)));
  });
}

/** Writes only over the record that the caller has seen, and says whether it did. Records differ in `edited`. */
export async function replace(seen: Project | undefined, project: Project): Promise<boolean> {
  const { id } = project;
  const files = Object.entries(project.files).map(([name, file]) => ({ name, file, key: keyFor(file) }));
  // A transaction ends as soon as it waits for anything but itself, so the bytes are read first.
  const storedKeys = await store("readonly", (records) => keysOfFiles(id, records));
  const newFiles = new Map<string, ArrayBuffer>();
  for (const { key, file } of files) if (!storedKeys.includes(key)) newFiles.set(key, await file.arrayBuffer());

  const isWritten = await store("readwrite", async (records) => {
    const current = await answerTo<StoredProject | undefined>(records.get(id));
    if (current?.edited !== seen?.edited) return false;
    for (const stored of await keysOfFiles(id, records)) {
      if (!files.some(({ key }) => key === stored)) records.delete([id, stored]);
    }
    for (const [key, bytes] of newFiles) records.put(bytes, [id, key]);
    const entries = files.map(({ name, key, file }) => [name, { key, type: file.type }]);
    records.put({ ...project, files: Object.fromEntries(entries) }, id);
    await answerTo(records.transaction);
    return true;
  });
  if (isWritten) otherTabs.postMessage(null);
  return isWritten;
}

export async function erase(id: string): Promise<void> {
  await store("readwrite", (records) => {
    records.delete(id);
    records.delete(filesOf(id));
    return answerTo(records.transaction);
  });
  otherTabs.postMessage(null);
}

function filesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

async function keysOfFiles(id: string, records: IDBObjectStore): Promise<string[]> {
  const keys = (await answerTo(records.getAllKeys(filesOf(id)))) as [string, string][];
  return keys.map(([, key]) => key);
}

function keyFor(file: Blob): string {
  if (!keyOfFile.has(file)) remember(file, freshId());
  return keyOfFile.get(file) as string;
}

function remember(file: Blob, key: string): Blob {
  keyOfFile.set(file, key);
  fileOfKey.set(key, new WeakRef(file));
  return file;
}

async function withFiles(record: StoredProject, records: IDBObjectStore): Promise<Project> {
  const fileFrom = async (stored: StoredFile): Promise<Blob> => {
    const { type } = stored;
    // A copy, since a stored Blob may become unreadable once its record is replaced.
    if (stored instanceof Blob) return new Blob([await stored.arrayBuffer()], { type });
    const known = fileOfKey.get(stored.key)?.deref();
    return known ?? remember(new Blob([await answerTo(records.get([record.id, stored.key]))], { type }), stored.key);
  };
  const files = Object.entries(record.files).map(async ([name, stored]) => [name, await fileFrom(stored)]);
  // A record from an earlier version lacks the newer fields.
  return newProject({ ...record, files: Object.fromEntries(await Promise.all(files)) });
}
