/** What mazepress says of a book, with a button for each way to act on it. */
import { outline, state } from "../building";
import type { Remedy } from "../engine/protocol";
import { buttonWords, inFormWords } from "../form/wording";
import { renewSections, replaceMazes } from "../mazes";
import type { Path } from "../project/config";
import { nameOf } from "../project/project";
import { canBeMade, withEdits } from "../project/remedies";
import { change, project } from "../project/state";
import { editor } from "../views";
import { Prose } from "../widgets/Prose";

const MOST_BUTTONS = 4;

/** Above the pages: what came out otherwise than one may expect. */
export function Notes() {
  return (
    <>
      {outline.value?.notes.map(({ message, remedies }) => (
        <p class="note" key={message}>
          <Prose text={editor.value === "form" ? inFormWords(message) : message} />{" "}
          <RemedyButtons remedies={remedies} isUpToDate={state.value === "current"} />
        </p>
      ))}
    </>
  );
}

interface Props {
  remedies: Remedy[];
  /** The edits were worked out for the config as it was, so they wait while a build runs. */
  isUpToDate: boolean;
  near?: Path;
}

export function RemedyButtons({ remedies, isUpToDate, near = [] }: Props) {
  const offered = remedies.filter(canBeFollowed).slice(0, MOST_BUTTONS);
  if (!offered.length) return null;
  return (
    <span class="remedies">
      {offered.map((remedy) => (
        <button type="button" key={remedy.label} disabled={!isUpToDate} onClick={() => follow(remedy)}>
          <span>{editor.value === "form" ? buttonWords(remedy, near) : <Prose text={remedy.label} />}</span>
        </button>
      ))}
    </span>
  );
}

export function canBeFollowed({ edits }: Remedy): boolean {
  return edits.every((edit) => canBeMade(edit, `${nameOf(project())}.yaml`, project().config));
}

export function follow({ edits, action }: Remedy): void {
  if (!action) change({ config: withEdits(project().config, edits) });
  else if (action.verb === "unlock") renewSections(action.arguments.map(Number));
  else replaceMazes(action.arguments.map(Number));
}
