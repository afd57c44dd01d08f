import { useState } from "preact/hooks";
import { sectionCounts, setTotal, sum } from "./counts";
import { Field } from "./Field";
import type { SettingProps } from "./values";

/** How many mazes a book with sections has in all. The sections share them as they did before. */
export function TotalSetting({ path }: SettingProps) {
  const counts = sectionCounts();
  // On the way to 120 the box holds 12, which would blur the shares. So they are taken when the typing begins.
  const [typing, setTyping] = useState<{ text: string; weights: number[] } | null>(null);
  const isUsable = (text: string) => /^\s*\d{1,9}\s*$/.test(text) && Number(text) >= counts.length;
  const type = (text: string) => {
    const weights = typing?.weights ?? counts;
    setTyping({ text, weights });
    if (isUsable(text)) setTotal(Number(text), weights);
  };
  return (
    <Field path={path}>
      {(wiring) => (
        <>
          <input
            type="text"
            inputMode="numeric"
            {...wiring}
            value={typing?.text ?? String(sum(counts))}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={() => setTyping(null)}
          />
          <p class="help">
            {typing && !isUsable(typing.text)
              ? `Type ${counts.length} or more, so that each section has a maze. For fewer, remove a section.`
              : "They are shared among the sections."}
          </p>
        </>
      )}
    </Field>
  );
}
