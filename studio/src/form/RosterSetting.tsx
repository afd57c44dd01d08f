/** The class list: a box that takes names in any form, and the table in which they land. */
import { Plus, Upload } from "lucide-preact";
import { useRef } from "preact/hooks";
import { attempt } from "../notice";
import { addClassList, addNames, answer, classList, isAnExample, openPaste, ROSTER } from "../project/classList";
import { SUFFIXES } from "../project/files";
import { change, project } from "../project/state";
import { onDropped } from "../widgets/dropping";
import { FileButton } from "../widgets/FileButton";
import { Answers, ClassTable } from "./ClassTable";
import { Field, type Wiring } from "./Field";
import "../styles/lists.css";

export { addClassList };

export function RosterSetting() {
  const { keepsNames, lostNames } = project();
  const list = classList.value;
  const question = openPaste.value?.question ?? list?.question;
  const receive = ([dropped]: [File, ...File[]]) => attempt(() => addClassList(dropped));
  return (
    <Field path={ROSTER}>
      {(wiring) => (
        <div class="roster" {...{ onDrop: onDropped(receive) }}>
          {lostNames && list?.rows.every(isAnExample) && (
            <p class="note">Your pupils’ names were not kept on this device. Put them in again.</p>
          )}
          <NewNames wiring={wiring} />
          <div class="row">
            <p class="help grows">Or drop a spreadsheet here.</p>
            <FileButton suffixes={SUFFIXES.list} onFiles={receive}>
              <Upload /> Choose a file
            </FileButton>
          </div>
          <div role="status">
            {question && (
              <Answers
                question={question.text}
                answers={question.answers.map(({ label, keys }) => [label, () => attempt(() => answer(keys))])}
                isFirstAssumed={question.isAssumed}
              />
            )}
            {!list && <p class="help">Reading the names…</p>}
          </div>
          {list && list.rows.length > 0 && <ClassTable rows={list.rows} />}
          <label class="tick">
            <input type="checkbox" checked={keepsNames} onChange={() => change({ keepsNames: !keepsNames })} />
            Keep the names on this device
          </label>
        </div>
      )}
    </Field>
  );
}

/** What is pasted goes to the table at once. What is typed goes there with Enter, or on leaving the box. */
function NewNames({ wiring }: { wiring: Wiring }) {
  const area = useRef<HTMLTextAreaElement>(null);
  const send = () => {
    const box = area.current;
    const text = box?.value ?? "";
    if (!box) return;
    box.value = "";
    if (!text.trim()) return;
    attempt(() =>
      addNames(text).catch((error) => {
        box.value ||= text;
        throw error;
      }),
    );
  };
  return (
    <div class="row new-names">
      <textarea
        ref={area}
        rows={2}
        dir="auto"
        placeholder="Paste your class list, or type a name"
        enterkeyhint="enter"
        autocapitalize="words"
        // A browser may send what it spell-checks to its maker, and keeps what it could complete.
        spellcheck={false}
        autocomplete="off"
        id={wiring.id}
        onInput={({ inputType, currentTarget }) =>
          (/^insertFrom(Paste|Drop)/.test(inputType) || currentTarget.value.includes("\n")) && send()
        }
        onChange={send}
      />
      <button type="button" onClick={send}>
        <Plus /> Add
      </button>
    </div>
  );
}
