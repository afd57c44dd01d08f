/** A project as mazepress is given it: with a lock that fits its config, as bridge/pairing.py describes. */
import { signal } from "@preact/signals";
import { run } from "./engine/engine";
import type { Renewal, Source } from "./engine/protocol";
import { lettersOf, pairingOf } from "./project/pairing";
import { nameOf, type Project } from "./project/project";
import { notePairing, openProject } from "./project/state";

/** Of the open project. */
export const renewal = signal<(Renewal & Pick<Project, "id" | "lock">) | null>(null);

/** Kept so that saving a project does not wait behind its build. */
let last: { fingerprint: string; files: Project["files"]; source: Promise<Source> } | undefined;

/** All but the files that a build depends on, as text. */
export function fingerprintOf(project: Project): string {
  return JSON.stringify([project.id, nameOf(project), project.config, project.lock, lettersOf(project.pairing)]);
}

export function sourceOf(project: Project): Promise<Source> {
  const fingerprint = fingerprintOf(project);
  if (last?.fingerprint !== fingerprint || last.files !== project.files) {
    last = { fingerprint, files: project.files, source: paired(project) };
  }
  return last.source;
}

async function paired(project: Project): Promise<Source> {
  const source = { name: nameOf(project), config: project.config, lock: project.lock };
  if (!project.lock) return source;
  const outcome = await run("pair", [source, lettersOf(project.pairing)], { files: project.files });
  // The build reports whatever is wrong.
  if (!("value" in outcome)) return source;
  const now = openProject.peek();
  const { renewed, lockedSeed } = outcome.value;
  if (now?.id === project.id) renewal.value = { id: project.id, lock: project.lock, renewed, lockedSeed };
  // Edits made meanwhile have carried the older pairing along, if there was one.
  if (now?.id === project.id && now.lock === project.lock && (!now.pairing || now.edited === project.edited)) {
    notePairing(pairingOf(project.config, outcome.value.letters));
  }
  return { ...source, lock: outcome.value.lock };
}
