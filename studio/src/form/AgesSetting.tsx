import { chooseAges } from "./choices";
import { Field } from "./Field";
import { Options } from "./plain";
import { inForce, type SettingProps, valueInWords } from "./values";

const AGES = Array.from({ length: 13 }, (_, place) => String(place + 2));
const USUAL_SPAN = 2;

/** The youngest reader's age, and the oldest's. */
export function AgesSetting({ path }: SettingProps) {
  const [first = "", last = first] = valueInWords(inForce(path) ?? "").match(/\d+/g) ?? [];
  const choose = (from: string, to: string) =>
    chooseAges(path.slice(0, -1), from && (Number(to) > Number(from) ? `${from}..${to}` : from));
  const menuOf = (ages: string[], word: string) =>
    Object.fromEntries(ages.filter(Boolean).map((age) => [age, `${word} ${age}`]));
  const olderThanFirst = [...AGES, last].filter((age) => Number(age) >= Number(first));
  return (
    <Field path={path}>
      <div class="row">
        <select
          aria-label="Youngest"
          value={first}
          onChange={({ currentTarget: { value } }) =>
            choose(value, Number(last) >= Number(value) ? last : String(Number(value) + USUAL_SPAN))
          }
        >
          <Options options={menuOf([...AGES, first], "From")} />
          <option value="">Any age</option>
        </select>
        {first && (
          <select aria-label="Oldest" value={last} onChange={(event) => choose(first, event.currentTarget.value)}>
            <Options options={menuOf(olderThanFirst, "to")} />
          </select>
        )}
      </div>
    </Field>
  );
}
