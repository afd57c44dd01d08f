/** The address names the open project, so that Back and a reload do what they should. */
import { signal } from "@preact/signals";
import { notice } from "../notice";
import type { Project } from "./project";
import { open, openProject } from "./state";
import { stored } from "./storage";

export const isRestoring = signal(true);

/** Storage may lack a project's names, so those of this visit are kept whole until the page closes. */
const visited = new Map<string, Project>();

export function show(project: Project): void {
  visited.set(project.id, project);
  location.hash = project.id;
}

async function followAddress(): Promise<void> {
  const id = location.hash.slice(1);
  const left = openProject.value;
  if (left) visited.set(left.id, left);
  const kept = id ? await stored(id) : undefined;
  const whole = visited.get(id);
  // Another tab may have edited it since.
  open((whole && whole.edited >= (kept?.edited ?? 0) ? whole : kept) ?? null);
  notice.value = "";
  isRestoring.value = false;
}

addEventListener("hashchange", followAddress);
followAddress();
