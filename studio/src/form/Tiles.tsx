import { Sparkles } from "lucide-preact";
import { useId } from "preact/hooks";
import { keyAt, sample } from "../catalogue";
import { set } from "../project/editing";
import { get } from "../project/state";
import { chooseTheme } from "./choices";
import { Field } from "./Field";
import { choiceInWords } from "./labels";
import { asChoice, fallback, inForce, isInColour, nameAt, type SettingProps, valueInWords } from "./values";

export function TilesSetting({ path }: SettingProps) {
  return (
    <Field path={path}>
      <Tiles path={path} />
    </Field>
  );
}

/** A key's choices, each with a picture of it in the ink that it would be printed in. */
export function Tiles({ path }: SettingProps) {
  const [group, name, about] = [useId(), nameAt(path), keyAt(path).choices];
  const named = Object.keys(about).sort((one, other) => Number(other === "none") - Number(one === "none"));
  const choices = fallback(path) === undefined ? ["", ...named] : named;
  const value = inForce(path);
  const chosen = value === undefined ? "" : asChoice(value, named);
  const isUnlisted = typeof get(path) === "string" && !choices.includes(chosen as string);
  const choose = (choice: string) =>
    name === "theme" ? chooseTheme(path.slice(0, -1), choice) : set(path, choice || undefined);
  return (
    <>
      <div class={`tiles of-${name}`}>
        {choices.map((choice) => (
          <label key={choice} title={about[choice] || undefined}>
            <input type="radio" name={group} checked={choice === chosen} onChange={() => choose(choice)} />
            {choice ? (
              <img
                src={(!isInColour() && sample(name, choice, "black")) || sample(name, choice)}
                alt=""
                loading="lazy"
              />
            ) : (
              <span class="automatic">
                <Sparkles />
              </span>
            )}
            {choice ? choiceInWords(name, choice) : "Automatic"}
          </label>
        ))}
      </div>
      {isUnlisted && <p class="help">Your own: {valueInWords(value ?? "")}</p>}
    </>
  );
}
