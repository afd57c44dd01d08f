/** The controls that any key gets, by its type. */
import type { ComponentChildren } from "preact";
import { keyAt } from "../catalogue";
import type { Value } from "../project/config";
import { set, setFlag } from "../project/editing";
import { get } from "../project/state";
import { Field } from "./Field";
import { choiceInWords } from "./labels";
import { asChoice, asFlag, fallback, inForce, nameAt, type SettingProps, valueInWords } from "./values";

const LONG_TEXTS = ["blurb", "copyright", "intro", "text"];
const PLACEHOLDERS: Record<string, string> = { blurb: "Leave this empty for a few words that suit your readers." };

interface TextProps extends SettingProps {
  label?: string;
  isLong?: boolean;
}

export function TextSetting({ path, label, isNeeded, isLong = LONG_TEXTS.includes(nameAt(path)) }: TextProps) {
  const props = {
    value: valueInWords(get(path) ?? ""),
    placeholder: valueInWords(fallback(path) ?? PLACEHOLDERS[nameAt(path)] ?? exampleIn(keyAt(path).help)),
    dir: "auto",
    autocomplete: "off",
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      set(path, value || (isNeeded ? "" : undefined)),
  } as const;
  const inputMode = keyAt(path).control === "number" ? "numeric" : "text";
  return (
    <Field path={path} label={label}>
      {(wiring) =>
        isLong || props.value.includes("\n") ? (
          <textarea rows={path.includes("room") ? 2 : 4} {...wiring} {...props} />
        ) : (
          <input type="text" inputMode={inputMode} {...wiring} {...props} />
        )
      }
    </Field>
  );
}

function exampleIn(help: string): string {
  const example = help.match(/such as `([^`{[]+)`/)?.[1];
  return example ? `such as ${example}` : "";
}

/** A list of texts, one to a line. */
export function LinesSetting({ path, label, isNeeded }: TextProps) {
  const write = (text: string) => {
    const lines = filledLines(text);
    set(path, lines.length > 1 ? lines : (lines[0] ?? (isNeeded ? "" : undefined)));
  };
  const asLines = (value: Value | undefined) => [value ?? []].flat().map(valueInWords).join("\n");
  const [own, shown] = [asLines(get(path)), asLines(inForce(path))];
  return (
    <Field path={path} label={label}>
      {(wiring) => (
        <textarea
          rows={2}
          dir="auto"
          placeholder="One to a line"
          {...wiring}
          // While it is typed in, it may have an empty line that the config leaves out. Any other difference is an
          // edit from another tab, which the next key would undo.
          ref={(area) => {
            const isInStep = area && filledLines(area.value).join("\n") === own;
            if (area && !(isInStep && area === document.activeElement)) area.value = shown;
          }}
          onInput={(event) => write(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

function filledLines(text: string): string[] {
  return text.split("\n").filter((line) => line.trim());
}

export function FlagSetting({ path }: SettingProps) {
  if (fallback(path) === undefined)
    return <Menu path={path} options={{ yes: "Yes", no: "No" }} chosen={asFlag(get(path))} />;
  const value = inForce(path);
  return (
    <Field path={path} class="flag" hasParts>
      {(wiring) => (
        <input
          type="checkbox"
          {...wiring}
          checked={typeof value === "object" || asFlag(value) === "yes"}
          onChange={(event) => setFlag(path, event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

export function ChoiceSetting({ path, isNeeded }: SettingProps) {
  const choices = Object.entries(keyAt(path).choices);
  const options = Object.fromEntries(choices.map(([one, about]) => [one, choiceInWords(nameAt(path), one, about)]));
  return (
    <Menu path={path} isNeeded={isNeeded} options={options} chosen={asChoice(inForce(path), Object.keys(options))} />
  );
}

interface MenuProps extends SettingProps {
  /** Each value's label. */
  options: Record<string, string>;
  chosen: string | undefined;
}

function Menu({ path, isNeeded, options, chosen }: MenuProps) {
  const all = { ...(!isNeeded && fallback(path) === undefined && { "": "Automatic" }), ...options };
  return (
    <Field path={path}>
      {(wiring) => (
        <select
          {...wiring}
          value={chosen ?? ""}
          onChange={(event) => set(path, event.currentTarget.value || undefined)}
        >
          <Options options={chosen && !(chosen in all) ? { ...all, [chosen]: chosen } : all} />
        </select>
      )}
    </Field>
  );
}

export function Options({ options }: { options: Record<string, string> }) {
  return (
    <>
      {Object.entries(options).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </>
  );
}

/** Any number of a key's choices. Other entries of its list stay as they are. */
export function TicksSetting({ path, children }: SettingProps & { children?: ComponentChildren }) {
  const choices = Object.keys(keyAt(path).choices);
  const entries = [inForce(path) ?? []].flat();
  const spells = (entry: Value, choice: string) => asChoice(entry, choices) === choice;
  const tick = (choice: string, isOn: boolean) => {
    const kept = isOn ? [...entries, choice] : entries.filter((entry) => !spells(entry, choice));
    set(path, kept.length ? kept : undefined);
  };
  return (
    <Field path={path} hasParts={Boolean(children)}>
      <div class="ticks">
        {choices.map((choice) => (
          <label key={choice}>
            <input
              type="checkbox"
              checked={entries.some((entry) => spells(entry, choice))}
              onChange={(event) => tick(choice, event.currentTarget.checked)}
            />
            {choiceInWords(nameAt(path), choice)}
          </label>
        ))}
      </div>
      {children}
    </Field>
  );
}

/** A list or a mapping where the key takes neither. */
export function UnusableSetting({ path }: SettingProps) {
  return (
    <Field path={path}>
      <div class="row">
        <p class="help grows">{valueInWords(get(path) ?? "")}</p>
        <button type="button" onClick={() => set(path, undefined)}>
          Clear
        </button>
      </div>
    </Field>
  );
}
