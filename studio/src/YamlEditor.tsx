import { yaml } from "@codemirror/lang-yaml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { effect, untracked } from "@preact/signals";
import { basicSetup, EditorView } from "codemirror";
import { useLayoutEffect, useRef } from "preact/hooks";
import { problems, state } from "./building";
import type { Problem } from "./engine/protocol";
import { canBeFollowed, follow } from "./preview/Remedies";
import { nameOf } from "./project/project";
import { change, openProject, project } from "./project/state";
import { lineWanted } from "./views";

export function YamlEditor() {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mount(holder.current as HTMLElement), []);
  return (
    <div class="yaml">
      <p class="help">The same settings, as the file that the command line builds. Edits here show in the form.</p>
      <div ref={holder} />
    </div>
  );
}

/** Gives the function that takes it down again. */
function mount(parent: HTMLElement): () => void {
  const view = new EditorView({
    parent,
    doc: project().config,
    extensions: [
      basicSetup,
      yaml(),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The config, in YAML" }),
      EditorView.updateListener.of(({ docChanged, state: { doc } }) => {
        if (docChanged && doc.toString() !== project().config) change({ config: doc.toString() }, "yaml");
      }),
    ],
  });
  const stops = [
    effect(() => {
      const text = openProject.value?.config;
      const { doc } = view.state;
      if (text !== undefined && text !== doc.toString()) {
        view.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
      }
    }),
    effect(() => {
      const file = untracked(() => openProject.value && `${nameOf(project())}.yaml`);
      const own = problems.value.filter((problem) => problem.file === file);
      const diagnostics = untracked(() => own.map((problem) => diagnostic(view, problem)));
      view.dispatch(setDiagnostics(view.state, diagnostics));
    }),
    effect(() => {
      if (lineWanted.value === null) return;
      view.dispatch({ selection: { anchor: lineOf(view, lineWanted.value).to }, scrollIntoView: true });
      view.focus();
      lineWanted.value = null;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

function diagnostic(view: EditorView, { line, message, remedies }: Problem): Diagnostic {
  const { from, to } = lineOf(view, line);
  const actions = remedies.filter(canBeFollowed).map((remedy) => ({
    name: remedy.label.replaceAll("`", ""),
    apply: () => state.value === "refused" && follow(remedy),
  }));
  return { from, to, message: message.replaceAll("`", ""), severity: "error", actions };
}

function lineOf({ state: { doc } }: EditorView, number: number) {
  return doc.line(Math.min(Math.max(number, 1), doc.lines));
}
