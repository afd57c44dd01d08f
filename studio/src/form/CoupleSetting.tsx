import { chooseCouple } from "./choices";
import { Field } from "./Field";
import { inForce, type SettingProps, valueInWords } from "./values";

/** The names at a maze's two starts. */
export function CoupleSetting({ path }: SettingProps) {
  const [first = "", second = ""] = [inForce(path) ?? []].flat().map(valueInWords);
  const names = [first, second];
  return (
    <Field path={path}>
      <div class="row">
        {["One name", "The other name"].map((label, place) => (
          <input
            key={label}
            type="text"
            dir="auto"
            aria-label={label}
            value={names[place]}
            onInput={(event) => chooseCouple(names, names.with(place, event.currentTarget.value))}
          />
        ))}
      </div>
    </Field>
  );
}
