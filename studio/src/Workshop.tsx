import { Save, Undo2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { DeletedNote } from "./DeletedNote";
import { Form } from "./form/Form";
import { receiveFiles, UseOfFile } from "./form/OwnFiles";
import { cancelJob } from "./jobs";
import { attempt } from "./notice";
import { ProjectMenu } from "./ProjectMenu";
import { Preview } from "./preview/Preview";
import { archiveOf } from "./project/archive";
import { nameOf, titleOf } from "./project/project";
import { canUndo, project, undo } from "./project/state";
import { sourceOf } from "./sources";
import { editor } from "./views";
import { Brand } from "./widgets/Brand";
import { download } from "./widgets/blobs";
import { useDroppedFiles } from "./widgets/dropping";
import { Segments } from "./widgets/Segments";
import { YamlEditor } from "./YamlEditor";

async function saveProject(): Promise<void> {
  const saved = project();
  const { lock } = await sourceOf(saved);
  download(`${nameOf(saved)}-project.zip`, await archiveOf({ ...saved, lock }));
}

/** The screen of an open project: its settings beside its pages. */
export function Workshop() {
  useDroppedFiles(receiveFiles);
  useEffect(() => {
    editor.value = "form";
    scrollTo(0, 0);
    document.querySelector("h1")?.focus();
    return cancelJob;
  }, []);
  return (
    <div class="workshop">
      <header class="bar">
        <Brand />
        <h1 tabIndex={-1} dir="auto">
          {titleOf(project())}
        </h1>
        <ProjectMenu />
        <button type="button" aria-disabled={!canUndo.value} onClick={undo}>
          <Undo2 /> <span class="beside-icon">Undo</span>
        </button>
        <button type="button" onClick={() => attempt(saveProject)}>
          <Save /> <span class="beside-icon">Save project</span>
        </button>
      </header>
      <main>
        <section class="settings" aria-label="Settings">
          <DeletedNote />
          <Segments
            label="Edit as"
            choices={{ form: "Form", yaml: "Text" }}
            chosen={editor.value}
            onChoose={(choice) => (editor.value = choice)}
          />
          {editor.value === "form" ? <Form /> : <YamlEditor />}
        </section>
        <Preview />
      </main>
      <UseOfFile />
    </div>
  );
}
