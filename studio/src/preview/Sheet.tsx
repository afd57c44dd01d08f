import { Pointer, RefreshCw } from "lucide-preact";
import { useRef } from "preact/hooks";
import { replaceMazes } from "../mazes";
import { DOCUMENT_NAMES } from "./Actions";
import { type ShownPage, useDrawing } from "./drawing";
import { openViewer } from "./Viewer";

/** One page, with what can be done to its mazes. */
export function Sheet({ kind, index, page, isOutOfDate }: ShownPage & { isOutOfDate: boolean }) {
  const item = useRef<HTMLLIElement>(null);
  const address = useDrawing({ kind, index, page }, item);
  const mazes = "mazes" in page ? page.mazes : [];
  const name = kind === "book" ? `Page ${index + 1}` : `${DOCUMENT_NAMES[kind]}, page ${index + 1}`;
  return (
    <li ref={item} class={isOutOfDate ? "sheet out-of-date" : "sheet"} style={{ "--shape": page.width / page.height }}>
      <button
        type="button"
        id={`page-${kind}-${index + 1}`}
        class="paper"
        aria-label={`Open ${name}`}
        disabled={kind === "booklet"}
        onClick={() => openViewer(`page=${kind}-${index + 1}`)}
      >
        {address && <img src={address} alt={name} />}
      </button>
      <div class="caption">
        <span class="number">{index + 1}</span>
        {mazes.length > 0 && (
          <button
            type="button"
            class="link solve"
            aria-label={`Solve it here: maze ${mazes[0]}`}
            onClick={() => openViewer(`maze=${mazes[0]}&show=solving`)}
          >
            <Pointer />{" "}
            <span>
              Solve<span class="if-roomy"> it here</span>
            </span>
          </button>
        )}
        {mazes.map((number) => (
          <button
            type="button"
            class="link"
            key={number}
            aria-label={`Replace maze ${number}`}
            onClick={() => replaceMazes([number])}
          >
            <RefreshCw />{" "}
            {mazes.length > 1 ? (
              number
            ) : (
              <span>
                Replace<span class="if-roomy"> maze {number}</span>
              </span>
            )}
          </button>
        ))}
      </div>
    </li>
  );
}
