/** The kind of puzzle. Each kind is a key of its own, and a maze is of one kind. */
import { useId } from "preact/hooks";
import { catalogue } from "../catalogue";
import type { Path, Value } from "../project/config";
import { get, setAll } from "../project/state";
import { FollowSetting } from "./FollowSetting";
import { EACH_NAME, PictureSetting, ShapeSetting } from "./pictures";
import { LinesSetting, Options } from "./plain";
import { asChoice, fallback, inForce } from "./values";

const KINDS: Record<string, { label: string; first(): Value }> = {
  hidden: { label: "Hidden picture: the route paints it", first: () => "heart" },
  collect: { label: "Collect the letters of a word", first: () => (get(["roster"]) ? EACH_NAME : "TREASURE") },
  follow: { label: "Follow a rule: numbers, sums or words", first: () => ({ multiples: "3" }) },
  photo: { label: "Photograph: the walls show it", first: () => "panda" },
};
const LABELS = Object.fromEntries(Object.entries(KINDS).map(([kind, { label }]) => [kind, label]));

export function PuzzleSetting({ scope }: { scope: Path }) {
  const id = useId();
  const kind = Object.keys(KINDS).find((key) => (inForce([...scope, key]) ?? "none") !== "none") ?? "";
  const path = [...scope, kind];
  return (
    <div class="field puzzle">
      <label class="field-head" for={id}>
        Kind of puzzle
      </label>
      <select id={id} value={kind} onChange={(event) => choosePuzzle(scope, event.currentTarget.value)}>
        <Options options={{ "": "Classic: find the way through", ...LABELS }} />
      </select>
      {kind === "hidden" && <ShapeSetting path={path} isNeeded />}
      {kind === "collect" && <LinesSetting path={path} isNeeded />}
      {kind === "follow" && <FollowSetting path={path} />}
      {kind === "photo" && <PictureSetting path={path} isNeeded />}
    </div>
  );
}

/** The other kinds go, and so do the settings that this kind cannot have. */
export function choosePuzzle(scope: Path, kind: string, first = KINDS[kind]?.first()): void {
  const edits: Record<string, Value | undefined> = {};
  for (const key of Object.keys(KINDS)) edits[key] = fallback([...scope, key]) ? "none" : undefined;
  for (const [key, allowed] of Object.entries(catalogue.kinds[kind] ?? {})) {
    const values = [get([...scope, key]) ?? []].flat();
    if (values.some((value) => !allowed.includes(asChoice(value, allowed) ?? ""))) edits[key] = undefined;
  }
  if (kind) edits[kind] = first;
  setAll(scope, edits);
}
