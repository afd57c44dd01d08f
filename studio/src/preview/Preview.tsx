import { useEffect, useRef, useState } from "preact/hooks";
import { opening, outline, state } from "../building";
import type { DocumentKind, DocumentOutline } from "../engine/protocol";
import { documentShown } from "../views";
import { Segments } from "../widgets/Segments";
import { Actions, DOCUMENT_NAMES } from "./Actions";
import { CheckReport } from "./CheckReport";
import { Glance } from "./Glance";
import { Problems } from "./Problems";
import { Notes } from "./Remedies";
import { Sheet } from "./Sheet";
import { Status } from "./Status";
import { Viewer } from "./Viewer";

const NOTHING_YET: DocumentOutline = { kind: "book", file: "", pages: [] };

export function Preview() {
  useEffect(() => {
    documentShown.value = "book";
  }, []);
  const documents = outline.value?.documents ?? [];
  const shown = documents.find(({ kind }) => kind === documentShown.value) ?? documents[0] ?? NOTHING_YET;
  const first = shown.kind === "book" ? opening.value : [];
  const pages = [...first, ...shown.pages.slice(first.length)];
  // Small pages bring the first mazes into view, past the front matter.
  const isBook = shown.kind === "book" && (shown.pages.length ? !shown.pages[0]?.mazes.length : pages.length > 2);
  const section = useRef<HTMLElement>(null);
  // On a phone the pages stand in a row, which is swiped along.
  const [swipedTo, setSwipedTo] = useState(0);
  useEffect(() => setSwipedTo(0), [shown.kind]);
  const inView = Math.min(swipedTo, pages.length - 1);
  return (
    <>
      <section ref={section} class="preview" aria-label="Preview" data-state={state.value}>
        <div class="toolbar">
          {documents.length > 1 && (
            <Segments<DocumentKind>
              label="Show"
              choices={Object.fromEntries(documents.map(({ kind }) => [kind, DOCUMENT_NAMES[kind]]))}
              chosen={shown.kind}
              onChoose={(kind) => (documentShown.value = kind)}
            />
          )}
          <Actions shown={shown.kind} />
        </div>
        <Status />
        <Problems />
        <div class="desk" key={shown.kind}>
          <Notes />
          {shown.kind === "booklet" && (
            <p class="note">Print on both sides at actual size, and flip on the short edge.</p>
          )}
          {pages.length === 0 && state.value === "building" && <div class="blank-sheet" />}
          <ol
            class={`sheets ${pages.length === 1 ? "single" : isBook ? "small" : ""}`}
            onScroll={({ currentTarget: row }) => setSwipedTo(placeInView(row))}
          >
            {pages.map((page, index) => (
              <Sheet
                key={index}
                kind={shown.kind}
                index={index}
                page={page}
                isOutOfDate={index >= first.length && first.length > 0}
              />
            ))}
          </ol>
        </div>
        <Viewer />
        <CheckReport />
      </section>
      <Glance preview={section} shown={pages[inView] && { kind: shown.kind, index: inView, page: pages[inView] }} />
    </>
  );
}

function placeInView({ scrollLeft, scrollWidth, clientWidth, childElementCount }: HTMLElement): number {
  return Math.round((scrollLeft / (scrollWidth - clientWidth || 1)) * (childElementCount - 1));
}
