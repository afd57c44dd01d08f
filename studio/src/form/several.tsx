/** The controls for a value that has several parts or entries, where its key could also be a single word. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { keyAt } from "../catalogue";
import { isMapping, type Value } from "../project/config";
import { set, switchTo } from "../project/editing";
import { get } from "../project/state";
import { Field } from "./Field";
import { TicksSetting } from "./plain";
import { Setting } from "./Setting";
import type { SettingProps } from "./values";

/** `children` is the control for the single word. */
export function WordOrPartsSetting({
  path,
  parts,
  children,
}: SettingProps & Record<"parts" | "children", ComponentChildren>) {
  const [wantsParts, setWantsParts] = useState(false);
  const hasParts = wantsParts || isMapping(get(path));
  const toggle = () => {
    setWantsParts(!hasParts);
    if (hasParts) switchTo(path, undefined, (value) => !isMapping(value));
    else switchTo(path, undefined, isMapping);
  };
  return (
    <div class="field">
      {hasParts ? (
        <Field path={path} hasParts>
          <div class="own-page fields">{parts} </div>
        </Field>
      ) : (
        children
      )}
      <button type="button" class="link" onClick={toggle}>
        {hasParts ? "Make one choice instead" : "Set it in detail"}
      </button>
    </div>
  );
}

/** A list whose entries take turns. */
export function TurnsSetting({ path }: SettingProps) {
  const [entries, key] = [get(path) as Value[], keyAt(path)];
  const hint = <p class="help">These take turns, from maze to maze.</p>;
  if (key.control === "choice" && entries.every((entry) => typeof entry === "string" && entry in key.choices)) {
    return <TicksSetting path={path}>{hint}</TicksSetting>;
  }
  const remove = (place: number) => {
    const left = entries.toSpliced(place, 1);
    set(path, left.length > 1 ? left : left[0]);
  };
  return (
    <Field path={path} hasParts>
      {hint}
      {entries.map((_, place) => (
        <div class="own-page fields" key={place}>
          <Setting path={[...path, place]} isNeeded />
          <button type="button" onClick={() => remove(place)}>
            Remove
          </button>
        </div>
      ))}
    </Field>
  );
}
