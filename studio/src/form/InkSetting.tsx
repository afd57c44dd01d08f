import { keyAt } from "../catalogue";
import { set } from "../project/editing";
import { Segments } from "../widgets/Segments";
import { Field } from "./Field";
import { choiceInWords } from "./labels";
import { asChoice, inForce, type SettingProps } from "./values";

const ONLY_AT_A_PRESS = "premium-color";

export function InkSetting({ path }: SettingProps) {
  const inks = Object.keys(keyAt(path).choices);
  const chosen = asChoice(inForce(path), inks);
  const isAtHome = asChoice(inForce(["printer"]), ["home"]) === "home";
  const offered = inks.filter((ink) => ink !== ONLY_AT_A_PRESS || !isAtHome || ink === chosen);
  return (
    <Field path={path}>
      <Segments
        choices={Object.fromEntries(offered.map((ink) => [ink, choiceInWords("ink", ink)]))}
        chosen={chosen}
        onChoose={(ink) => set(path, ink)}
      />
    </Field>
  );
}
