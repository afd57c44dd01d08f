import { keyAt } from "../catalogue";
import { set } from "../project/editing";
import { get } from "../project/state";
import { Segments } from "../widgets/Segments";
import { inWords } from "../words";
import { Field } from "./Field";
import { Options } from "./plain";
import { asChoice, inForce, type SettingProps, valueInWords } from "./values";

/** One level, or a ramp such as `easy..hard`. */
export function DifficultySetting({ path }: SettingProps) {
  const levels = Object.keys(keyAt(path).choices);
  const ends = valueInWords(inForce(path) ?? "").split(/\.{2,3}|…/);
  const [first = "", last = ""] = ends.map((end) => asChoice(end, levels));
  const harderThan = (level: string) => levels.slice(levels.indexOf(level) + 1);
  const choose = (from: string, to: string) => set(path, harderThan(from).includes(to) ? `${from}..${to}` : from);
  const hasSeveral = inForce([...path.slice(0, -1), "count"]) !== "1" || (path.length === 1 && get(["sections"]));
  const rising = Object.fromEntries(harderThan(first).map((level) => [level, `Getting harder, up to ${level}`]));
  return (
    <Field path={path}>
      <Segments
        choices={Object.fromEntries(levels.map((level) => [level, inWords(level)]))}
        chosen={first}
        onChoose={(level) => choose(level, last)}
      />
      {!first && (
        <p class="help">
          Until you choose, it suits {inForce([...path.slice(0, -1), "ages"]) ? "the ages" : "the puzzle and the page"}.
        </p>
      )}
      {first && (last || hasSeveral) && (
        <select
          aria-label="From maze to maze"
          value={last}
          onChange={(event) => choose(first, event.currentTarget.value)}
        >
          <Options options={{ "": "All equally hard", ...rising }} />
        </select>
      )}
    </Field>
  );
}
