import { useState } from "preact/hooks";
import { catalogue, keyAt } from "../catalogue";
import { set } from "../project/editing";
import { get } from "../project/state";
import { inWords } from "../words";
import { Field } from "./Field";
import { Options } from "./plain";
import { asChoice, inForce, type SettingProps, valueInWords } from "./values";

const OTHER = "other";
const POSTER_SIZES = ["12x18in", "18x24in", "24x36in", "40x50cm", "50x70cm"];

/** A paper's name, one of the printer's sizes, or any size typed in. */
export function PageSetting({ path }: SettingProps) {
  const [isTyping, setTyping] = useState(false);
  const trims = catalogue.trims[asChoice(inForce(["printer"]), Object.keys(catalogue.trims)) ?? ""];
  const options = Object.fromEntries([
    ...Object.keys(keyAt(path).choices).map((name) => [name, inWords(name)]),
    ...(trims ?? (inForce(["layout"]) === "poster" ? POSTER_SIZES : [])).map((size) => [
      size,
      size.replace(/x(.*)(in|cm)/, " × $1 $2"),
    ]),
  ]);
  const listed = asChoice(inForce(path), Object.keys(options)) ?? "";
  const chosen = listed in options && !isTyping ? listed : OTHER;
  const choose = (size: string) => {
    setTyping(size === OTHER);
    if (size !== OTHER) set(path, size);
  };
  return (
    <Field path={path}>
      {(wiring) => (
        <div class="row">
          <select {...wiring} value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
            <Options options={{ ...options, [OTHER]: "Another size" }} />
          </select>
          {chosen === OTHER && (
            <input
              type="text"
              {...wiring}
              id={undefined}
              aria-label="Width and height"
              placeholder="6x9in"
              value={valueInWords(get(path) ?? "")}
              onFocus={() => setTyping(true)}
              onInput={(event) => set(path, event.currentTarget.value || undefined)}
            />
          )}
        </div>
      )}
    </Field>
  );
}
