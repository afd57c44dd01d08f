/** The pupils, each with a level, and under them the rows that were left out. */
import { X } from "lucide-preact";
import { keyAt } from "../catalogue";
import type { ClassRow } from "../engine/protocol";
import { attempt } from "../notice";
import { addNames, isAnExample, writeRows } from "../project/classList";
import { firstWordOf, hasAName, isPupil, readAs, renamed, TAKEN_OFF } from "../project/classRows";
import { config } from "../project/state";
import { counted, inWords } from "../words";
import { Options } from "./plain";

const LEVELS = Object.fromEntries(Object.keys(keyAt(["difficulty"]).choices).map((level) => [level, inWords(level)]));
const PRIVATE_TEXT = { type: "text", dir: "auto", spellcheck: false, autocomplete: "off" } as const;
const ROWS_MOVED: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

type Replace = (...rows: ClassRow[]) => void;

export function ClassTable({ rows }: { rows: ClassRow[] }) {
  const hasWords = JSON.stringify(config.value).includes("{name}");
  const placed = rows.map((row, place) => ({
    row,
    replace: (...others: ClassRow[]) => writeRows(rows.toSpliced(place, 1, ...others)),
  }));
  const [pupils, leftOut] = [placed.filter(({ row }) => isPupil(row)), placed.filter(({ row }) => !isPupil(row))];
  const count = pupils.filter(({ row }) => hasAName(row)).length;
  return (
    <section class="class-table" aria-label="The class">
      <div class="row">
        <strong class="grows" aria-live="polite">
          {counted(count, rows.every(isAnExample) ? "example name" : "pupil")}
        </strong>
        <button type="button" class="link" onClick={() => writeRows([])}>
          Clear the list
        </button>
      </div>
      <div class="pupils">
        <table onKeyDown={moveBetweenRows}>
          <thead>
            <tr>
              <th scope="col">{hasWords ? "Name" : "Name (type to correct it)"}</th>
              {hasWords && (
                <th scope="col" class="word">
                  Word
                </th>
              )}
              <th scope="col" class="level">
                Level
              </th>
              <td class="drop" />
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil, place) => (
              <PupilRow key={place} number={place + 1} hasWord={hasWords} {...pupil} />
            ))}
          </tbody>
        </table>
      </div>
      {leftOut.length > 0 && (
        <ul class="left-out" aria-label="Left out">
          {leftOut.map((one, place) => (
            <LeftOutRow key={place} {...one} />
          ))}
        </ul>
      )}
    </section>
  );
}

function PupilRow({
  row,
  number,
  hasWord,
  replace,
}: {
  row: ClassRow;
  number: number;
  hasWord: boolean;
  replace: Replace;
}) {
  const who = hasAName(row) ? row.name : `pupil ${number}`;
  const hasOddLevel = row.level !== "" && !(row.level in LEVELS);
  const isWorthKeeping = hasAName(row) && !isAnExample(row);
  return (
    <>
      <tr>
        <td>
          <input
            {...PRIVATE_TEXT}
            aria-label={`Name ${number}`}
            aria-invalid={row.readings.length > 0}
            value={row.name}
            onInput={(event) => replace(renamed(row, event.currentTarget.value))}
            onPaste={addPastedList}
          />
        </td>
        {hasWord && (
          <td>
            <input
              {...PRIVATE_TEXT}
              aria-label={`Word for ${who}`}
              placeholder={firstWordOf(row.name)}
              value={row.word}
              onInput={(event) => replace({ ...row, word: event.currentTarget.value })}
            />
          </td>
        )}
        <td>
          <select
            aria-label={`Level for ${who}`}
            aria-invalid={hasOddLevel}
            class={row.level ? "" : "quiet"}
            value={row.level}
            onChange={(event) => replace({ ...row, level: event.currentTarget.value })}
          >
            <Options options={{ "": "As class", ...LEVELS, ...(hasOddLevel && { [row.level]: `${row.level}?` }) }} />
          </select>
        </td>
        <td>
          <button
            type="button"
            class="icon"
            aria-label={`Leave out ${who}`}
            onClick={() => (isWorthKeeping ? replace({ ...row, leftOut: TAKEN_OFF }) : replace())}
          >
            <X />
          </button>
        </td>
      </tr>
      {(row.remark || row.readings.length > 0) && (
        <tr class="about">
          <td colSpan={hasWord ? 4 : 3}>
            {row.readings.length > 0 ? (
              <Answers
                question="Which name should be printed?"
                answers={row.readings.map((names) => [inAWord(names), () => replace(...readAs(row, names))])}
              />
            ) : (
              <p class="help">{row.remark}</p>
            )}
          </td>
        </tr>
      )}
    </>
  );
}

function inAWord(names: string[]): string {
  return names.length > 1 ? `${counted(names.length, "pupil")}: ${names.join("; ")}` : names.join();
}

function LeftOutRow({ row, replace }: { row: ClassRow; replace: Replace }) {
  if (!hasAName(row)) return <li class="help">{row.leftOut}</li>;
  return (
    <li class="row">
      <p class="help grows">
        Left out <bdi>{row.name}</bdi>
        {row.leftOut !== TAKEN_OFF && ` (${row.leftOut})`}
      </p>
      <button
        type="button"
        class="link"
        aria-label={`Bring back ${row.name}`}
        onClick={() => replace({ ...row, leftOut: "" })}
      >
        Bring back
      </button>
    </li>
  );
}

interface AnswersProps {
  question: string;
  /** Each label, with what choosing it does. */
  answers: [string, () => void][];
  isFirstAssumed?: boolean;
}

export function Answers({ question, answers, isFirstAssumed }: AnswersProps) {
  return (
    <fieldset class="question">
      <legend>{question}</legend>
      {answers.map(([label, choose], place) => (
        <button type="button" key={place} class={isFirstAssumed && !place ? "primary" : ""} dir="auto" onClick={choose}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}

/** A whole list would otherwise become one long name. */
function addPastedList(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text").trim() ?? "";
  if (!/[\n\t，、]|[,;].*[,;]/.test(text)) return;
  event.preventDefault();
  attempt(() => addNames(text));
}

/** As in a spreadsheet. Enter in the last row leads to the box for more names. */
function moveBetweenRows(event: KeyboardEvent): void {
  const [box, step] = [event.target, ROWS_MOVED[event.key]];
  if (!(box instanceof HTMLInputElement) || !step || event.isComposing) return;
  event.preventDefault();
  const column = (box.closest("td") as HTMLTableCellElement).cellIndex + 1;
  const boxes = [
    ...(box.closest("tbody") as HTMLElement).querySelectorAll<HTMLElement>(`td:nth-child(${column}) input`),
  ];
  const forMore = event.key === "Enter" ? box.closest(".roster")?.querySelector("textarea") : null;
  (boxes[boxes.indexOf(box) + step] ?? forMore)?.focus();
}
