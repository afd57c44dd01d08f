import { Copy, Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { copyOf } from "./project/copying";
import { storedProjects } from "./project/keeping";
import { show } from "./project/navigation";
import { type Project, titleOf } from "./project/project";
import { change, project } from "./project/state";
import { Dialog } from "./widgets/Dialog";

export async function openCopyOf(original: Project): Promise<void> {
  show(copyOf(original, await storedProjects()), "This is a copy. The original is on the start page, just as it was.");
}

/** Beside the open project's name. */
export function ProjectMenu() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="icon"
        aria-label="Rename or copy"
        title="Rename or copy"
        onClick={() => setOpen(true)}
      >
        <Pencil />
      </button>
      {isOpen && (
        <RenameDialog of={project()} onRename={(ownTitle) => change({ ownTitle })} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

interface Props {
  of: Project;
  /** With an empty name, the project goes by its printed title again. */
  onRename(ownTitle: string): void;
  onClose(): void;
}

export function RenameDialog({ of, onRename, onClose }: Props) {
  const [typed, setTyped] = useState(titleOf(of));
  const printed = titleOf({ ...of, ownTitle: "" });
  const rename = (event: Event) => {
    event.preventDefault();
    onRename(typed.trim() === printed ? "" : typed.trim());
    onClose();
  };
  return (
    <Dialog title="Rename or copy" class="narrow" onClose={onClose}>
      <form class="fields" onSubmit={rename}>
        <label class="field">
          <span class="field-head">Name of this project</span>
          <input
            type="text"
            dir="auto"
            autofocus
            value={typed}
            placeholder={printed}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <p class="help">The start page and your downloads use this name. It is not printed.</p>
        <div class="row">
          <button type="button" onClick={() => openCopyOf(of)}>
            <Copy /> Make a copy
          </button>
          <span class="grows" />
          <button type="submit" class="primary">
            Rename
          </button>
        </div>
      </form>
    </Dialog>
  );
}
