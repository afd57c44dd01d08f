import { RefreshCw } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { run } from "../engine/engine";
import type { DocumentKind, DocumentOutline, OpeningPage } from "../engine/protocol";
import { lockMazes } from "../jobs";
import { svgBlob, useAddress } from "../widgets/blobs";
import { DOCUMENT_NAMES } from "./Actions";
import { openViewer } from "./Viewer";

interface Props {
  kind: DocumentKind;
  index: number;
  page: DocumentOutline["pages"][number] | OpeningPage;
  isOutOfDate: boolean;
}

/** One page. It is drawn when it comes near the view, and keeps its old drawing until the new one is there. */
export function Sheet({ kind, index, page, isOutOfDate }: Props) {
  const item = useRef<HTMLLIElement>(null);
  const [drawing, setDrawing] = useState<Blob>();
  const address = useAddress(drawing);

  useEffect(() => {
    if ("svg" in page) return setDrawing(svgBlob(page.svg));
    const stopper = new AbortController();
    const element = item.current as HTMLElement;
    const observer = new IntersectionObserver(
      async (sightings) => {
        if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        const outcome = await run("page", [kind, index], { signal: stopper.signal });
        if ("value" in outcome && !stopper.signal.aborted) setDrawing(svgBlob(outcome.value));
      },
      { root: element.closest(".desk"), rootMargin: "300px" },
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      stopper.abort();
    };
  }, [kind, index, page]);

  const mazes = "mazes" in page ? page.mazes : [];
  const name = kind === "book" ? `Page ${index + 1}` : `${DOCUMENT_NAMES[kind]}, page ${index + 1}`;
  return (
    <li ref={item} class={isOutOfDate ? "sheet out-of-date" : "sheet"} style={{ "--shape": page.width / page.height }}>
      <button
        type="button"
        class="paper"
        aria-label={`Open ${name}`}
        disabled={kind === "booklet"}
        onClick={() => openViewer(`page=${kind}-${index + 1}`)}
      >
        {address && <img src={address} alt={name} />}
      </button>
      <div class="caption">
        <span>{index + 1}</span>
        {mazes.map((number) => (
          <button
            type="button"
            class="link"
            key={number}
            aria-label={`Replace maze ${number}`}
            onClick={() => lockMazes([number])}
          >
            <RefreshCw /> {mazes.length > 1 ? number : `Replace maze ${number}`}
          </button>
        ))}
      </div>
    </li>
  );
}
