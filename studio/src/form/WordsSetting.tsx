/** A spelling list, pasted as it comes. The config keeps the text, and mazepress says which words it finds there. */
import { useEffect, useState } from "preact/hooks";
import { catalogue } from "../catalogue";
import { run } from "../engine/engine";
import type { WordList } from "../engine/protocol";
import { type Path, parse, withValue } from "../project/config";
import { displaced } from "../project/setAside";
import { change, get, project } from "../project/state";
import { counted } from "../words";
import { Field } from "./Field";
import { inForce, type SettingProps, valueInWords } from "./values";
import "../styles/lists.css";

/** They are selected with the first click, so that a paste takes their place. */
const EXAMPLES = [parse(catalogue.starters.spelling ?? "")?.collect, catalogue.kinds.collect?.example];

export function WordsSetting({ path, isNeeded }: SettingProps) {
  const text = [inForce(path) ?? []].flat().map(valueInWords).join("\n");
  const { words, headings } = useWordsIn(text);
  const hasSpaces = words.length > 0 && words.every((word) => word.includes(" "));
  return (
    <Field path={path}>
      {(wiring) => (
        <>
          <textarea
            rows={5}
            dir="auto"
            autocapitalize="none"
            placeholder="Paste this week’s list, just as it is"
            {...wiring}
            value={text}
            onFocus={(event) => EXAMPLES.includes(text) && event.currentTarget.select()}
            onInput={(event) => write(path, event.currentTarget.value || (isNeeded ? "" : undefined))}
          />
          {(words.length > 1 || hasSpaces) && (
            <section class="words-read" aria-label="The words read">
              <strong>{counted(words.length, hasSpaces ? "phrase" : "word")}</strong>
              <ul>
                {words.map((word, place) => (
                  <li key={place} dir="auto">
                    {word}
                  </li>
                ))}
              </ul>
              {headings.length > 0 && <p class="help">Left out: {headings.join(" · ")}</p>}
              {hasSpaces && (
                <button type="button" class="link" onClick={() => write(path, words.join(" ").replaceAll(" ", "\n"))}>
                  These are separate words
                </button>
              )}
            </section>
          )}
        </>
      )}
    </Field>
  );
}

/** With no count, every word gets a maze. The count comes back with another kind of puzzle. */
function write(path: Path, text: string | undefined): void {
  const count = [...path.slice(0, -1), "count"];
  const draft = { config: withValue(project().config, path, text), setAside: project().setAside };
  const isAList = /[\n,;\t，；、،]/.test(text?.trim() ?? "");
  change(isAList && get(count) ? displaced(draft, count, "puzzle") : draft, path.join());
}

function useWordsIn(text: string): WordList {
  const [list, setList] = useState<WordList>({ words: [], headings: [] });
  useEffect(() => {
    const stopper = new AbortController();
    run("word_list", [text]).then((outcome) => "value" in outcome && !stopper.signal.aborted && setList(outcome.value));
    return () => stopper.abort();
  }, [text]);
  return list;
}
