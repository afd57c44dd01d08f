import { signal } from "@preact/signals";
import { Copy, History, Pencil, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { openCopyOf, RenameDialog } from "../ProjectMenu";
import { forget, keep, latest, storedProjects } from "../project/keeping";
import { laterThan, type Project, titleOf } from "../project/project";
import { changesByOtherTabs } from "../project/storage";
import { PRODUCTS } from "./products";

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** With any names that this tab holds and has not stored. */
async function whole(stored: Project): Promise<Project> {
  return (await latest(stored.id)) ?? stored;
}

const listed = signal<Project[]>([]);

/** For the top of the page, since the list stands below all the tiles. */
export function LinkToRecentWork() {
  if (!listed.value.length) return null;
  return (
    <button type="button" class="to-recent" onClick={() => document.getElementById("recent")?.focus()}>
      <History /> Your work
    </button>
  );
}

async function refresh(): Promise<void> {
  listed.value = await storedProjects();
}

export function RecentWork() {
  const projects = listed.value;
  const [renaming, setRenaming] = useState<Project | null>(null);
  useEffect(() => void refresh(), [changesByOtherTabs.value]);

  async function remove(project: Project) {
    if (!confirm(`Delete “${titleOf(project)}” from this device? This cannot be undone.`)) return;
    await forget(project.id);
    await refresh();
  }

  async function rename(stored: Project, ownTitle: string) {
    const project = await whole(stored);
    keep({ ...project, name: null, ownTitle, edited: laterThan(project.edited) });
    await refresh();
  }

  if (!projects.length) return null;
  return (
    <section class="recent" aria-labelledby="recent">
      <h2 id="recent" tabIndex={-1}>
        Your work on this device
      </h2>
      <ul>
        {projects.map((project) => (
          <li key={project.id}>
            <a href={`#${project.id}`}>
              <strong dir="auto">{titleOf(project)}</strong>
              {PRODUCTS[project.product]?.title} · {DATES.format(project.edited)}
              {project.isSecondVersion && " · Second version"}
            </a>
            <button
              type="button"
              class="icon"
              title="Rename"
              aria-label={`Rename ${titleOf(project)}`}
              onClick={async () => setRenaming(await whole(project))}
            >
              <Pencil />
            </button>
            <button
              type="button"
              class="icon"
              title="Make a copy"
              aria-label={`Copy ${titleOf(project)}`}
              onClick={async () => openCopyOf(await whole(project))}
            >
              <Copy />
            </button>
            <button
              type="button"
              class="icon"
              title="Delete"
              aria-label={`Delete ${titleOf(project)}`}
              onClick={() => remove(project)}
            >
              <Trash2 />
            </button>
          </li>
        ))}
      </ul>
      {renaming && (
        <RenameDialog of={renaming} onRename={(title) => rename(renaming, title)} onClose={() => setRenaming(null)} />
      )}
    </section>
  );
}
