/** Keeps every project in the browser's own storage, as it is edited. */
import { effect } from "@preact/signals";
import * as database from "idb-keyval";
import { notice } from "../notice";
import { withoutNames } from "./privacy";
import type { Project } from "./project";
import { openProject } from "./state";

const store = database.createStore("mazepress-studio", "projects");
let lastWrite: Promise<void> = Promise.resolve();

effect(() => {
  const project = openProject.value;
  if (project) lastWrite = lastWrite.then(() => keep(project)).catch(warn);
});

async function keep(project: Project): Promise<void> {
  const newer = openProject.peek();
  if (newer?.id === project.id && newer !== project) return;
  const allowed = project.keepsNames ? project : await withoutNames(project);
  if (allowed) await database.set(project.id, allowed, store);
}

function warn(): void {
  notice.value = "This browser will not keep your work. Use “Save project” before you close the page.";
}

export async function stored(id: string): Promise<Project | undefined> {
  await lastWrite;
  return database.get<Project>(id, store).catch(() => undefined);
}

/** The latest first. Starters that were only looked at are left out. */
export async function storedProjects(): Promise<Project[]> {
  await lastWrite;
  const projects = await database.values<Project>(store).catch(() => []);
  return projects.filter((project) => project.edited).sort((one, other) => other.edited - one.edited);
}

export function forget(project: Project): Promise<void> {
  return database.del(project.id, store);
}
