/** The kind of puzzle. Each kind is a key of its own, and a maze is of one kind. */
import { useId } from "preact/hooks";
import { catalogue, keyAt } from "../catalogue";
import type { Path } from "../project/config";
import { choosePuzzle, puzzleIn } from "./choices";
import { Options } from "./plain";
import { Setting } from "./Setting";

const SUMMARIES = Object.fromEntries(Object.entries(catalogue.kinds).map(([kind, { summary }]) => [kind, summary]));

/** `inView` are the keys that the form shows elsewhere. */
export function PuzzleSetting({ scope, inView = [] }: { scope: Path; inView?: string[] }) {
  const id = useId();
  const kind = puzzleIn(scope);
  // For a kind that is only on or off, the menu says all.
  const hasContent = kind !== "" && keyAt([kind]).control !== "flag" && !inView.includes(kind);
  return (
    <div class="field puzzle">
      <label class="field-head" for={id}>
        Kind of puzzle
      </label>
      <select id={id} value={kind} onChange={(event) => choosePuzzle(scope, event.currentTarget.value)}>
        <Options options={{ "": catalogue.classic, ...SUMMARIES }} />
      </select>
      {hasContent && <Setting key={kind} path={[...scope, kind]} isNeeded />}
    </div>
  );
}
