import { CircleHelp } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { catalogue } from "../catalogue";
import { ProblemText } from "../preview/Problems";
import { isMapping, type Path } from "../project/config";
import { get } from "../project/state";
import { Prose } from "../widgets/Prose";
import { helpOf } from "./help";
import { labelOf } from "./labels";
import { keyOf, keyOfProblem, problemsWithin } from "./mistakes";

/** What ties a control to its label and its mistakes. */
export interface Wiring {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

interface Props {
  path: Path;
  label?: string | undefined;
  /** A function makes the field's one control. Anything else is a group of controls. */
  children: ComponentChildren | ((wiring: Wiring) => ComponentChildren);
  /** The fields inside it show the mistakes of its parts. */
  hasParts?: boolean;
  class?: string;
}

/** A setting's label, its help on request, its control and its mistakes. */
export function Field({ path, label = labelOf(path), children, hasParts, class: look = "" }: Props) {
  const id = useId();
  const [showsHelp, setShowsHelp] = useState(false);
  const mistakes = problemsWithin(path).filter((problem) => !hasParts || keyOfProblem(problem) === keyOf(path));
  const describedBy = mistakes.length ? `${id}-mistakes` : undefined;
  const isGroup = typeof children !== "function";
  const asGroup = { role: "group", "aria-labelledby": `${id}-label`, "aria-describedby": describedBy } as const;
  return (
    <div class={`field ${look}`} data-key={keyOf(path)} {...(isGroup && asGroup)}>
      <div class="field-head">
        {isGroup ? <span id={`${id}-label`}>{label}</span> : <label for={id}>{label}</label>}
        <button
          type="button"
          class="icon why"
          aria-label={`Help: ${label}`}
          aria-expanded={showsHelp}
          onClick={() => setShowsHelp(!showsHelp)}
        >
          <CircleHelp />
        </button>
      </div>
      {showsHelp && (
        <p class="help">
          <Prose text={helpOf(path)} />
        </p>
      )}
      {isGroup ? children : children({ id, "aria-invalid": mistakes.length > 0, "aria-describedby": describedBy })}
      {isLeftToSections(path) && <p class="help">Every section has its own, so change it there.</p>}
      {describedBy && (
        <div id={describedBy} class="mistakes">
          {mistakes.map((problem) => (
            <ProblemText key={problem.message} problem={problem} />
          ))}
        </div>
      )}
    </div>
  );
}

/** A setting of the book that no section follows. The title is the book's own, and the count is shared out. */
function isLeftToSections([name, ...parts]: Path): boolean {
  const [key, sections] = [String(name), get(["sections"])];
  if (parts.length || !catalogue.sectionKeys.includes(key) || ["title", "count"].includes(key)) return false;
  return Array.isArray(sections) && sections.every((section) => isMapping(section) && key in section);
}
