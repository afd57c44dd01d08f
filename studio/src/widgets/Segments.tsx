import { useId } from "preact/hooks";

interface Props<Choice extends string> {
  /** Each choice's label. */
  choices: Partial<Record<Choice, string>>;
  chosen: string | undefined;
  /** Only where no field around it names it. */
  label?: string;
  onChoose(choice: Choice): void;
}

/** A few choices side by side, of which one is on. */
export function Segments<Choice extends string>({ choices, chosen, label, onChoose }: Props<Choice>) {
  const name = useId();
  return (
    <div class="segments" {...(label && { role: "radiogroup", "aria-label": label })}>
      {(Object.keys(choices) as Choice[]).map((choice) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === chosen} onChange={() => onChoose(choice)} />
          {choices[choice]}
        </label>
      ))}
    </div>
  );
}
