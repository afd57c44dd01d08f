import { TriangleAlert } from "lucide-preact";
import { failure, outline, problems, state } from "../building";
import type { Problem } from "../engine/protocol";
import { isWithin, keyOfProblem } from "../form/mistakes";
import { inFormWords, placeInWords } from "../form/wording";
import { nameOf } from "../project/project";
import { project } from "../project/state";
import { editor, lineWanted } from "../views";
import { Prose } from "../widgets/Prose";
import { RemedyButtons } from "./Remedies";

const MOST_SHOWN = 4;

/** Above the pages: why they are out of date. */
export function Problems() {
  const all = problems.value;
  return (
    <div role="alert">
      {(all.length > 0 || failure.value) && (
        <div class="problems">
          <TriangleAlert />
          <div class="grows">
            <strong>
              {failure.value
                ? "The pages could not be made."
                : `${all.length > 1 ? `${all.length} things` : "One thing"} to mend.`}
              {outline.value && " These are the last pages that worked."}
            </strong>
            {failure.value && (
              <p>
                {failure.value}{" "}
                <button type="button" class="link" onClick={() => location.reload()}>
                  Load the page again
                </button>
              </p>
            )}
            {all.slice(0, MOST_SHOWN).map((problem) => (
              <ProblemText key={problem} problem={problem} showsPlace />
            ))}
          </div>
        </div>
      )}
    </div>
  );
}

export function ProblemText({ problem, showsPlace }: { problem: Problem; showsPlace?: boolean }) {
  const { file, path, message, besideTheForm, remedies } = problem;
  const isInConfig = file === `${nameOf(project())}.yaml`;
  const place = placeOf(problem, isInConfig, showsPlace);
  return (
    <p>
      {place && `${place}: `}
      <Prose text={editor.value === "form" ? inFormWords(besideTheForm, path) : message} />{" "}
      <RemedyButtons remedies={remedies} isUpToDate={state.value === "refused"} near={path} />{" "}
      {showsPlace && (isInConfig || keyOfProblem(problem)) && (
        <button type="button" class="link" onClick={() => goTo(problem)}>
          Show me
        </button>
      )}
    </p>
  );
}

/** A line of the config means nothing to someone who sees the form. Away from its field, they get the field's name. */
function placeOf(problem: Problem, isInConfig: boolean, isAwayFromItsField = false): string {
  const { file, line, path } = problem;
  if (isInConfig && editor.value === "form") return isAwayFromItsField ? placeInWords(path) : "";
  if (isInConfig) return line ? `Line ${line}` : "";
  // The table of pupils marks the row itself, and its rows are not the file's lines.
  if (keyOfProblem(problem) === "roster" && ["unclear-name", "unclear-commas"].includes(problem.code)) return "";
  if (keyOfProblem(problem) === "roster") return line ? `Row ${line} of the names` : "";
  return line ? `${file}, line ${line}` : file;
}

/** To its field if the form shows one, and else to its line. */
function goTo(problem: Problem): void {
  const fields = [...document.querySelectorAll<HTMLElement>(".field[data-key]")];
  const field = fields.findLast(({ dataset }) => isWithin(keyOfProblem(problem), dataset.key as string));
  if (field) {
    field.querySelector<HTMLElement>("input:not([hidden]), select, textarea, button:not(.why)")?.focus();
    field.scrollIntoView({ block: "center" });
  } else {
    editor.value = "yaml";
    lineWanted.value = problem.line;
  }
}
