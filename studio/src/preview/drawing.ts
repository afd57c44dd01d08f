import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { run } from "../engine/engine";
import type { DocumentKind, DocumentOutline, OpeningPage } from "../engine/protocol";
import { svgBlob, useAddress } from "../widgets/blobs";

export interface ShownPage {
  kind: DocumentKind;
  index: number;
  page: DocumentOutline["pages"][number] | OpeningPage;
}

/** The address of a page's picture. It is drawn when `holder` comes near the view, and the old one stays until then. */
export function useDrawing({ kind, index, page }: ShownPage, holder: RefObject<HTMLElement | null>) {
  const [drawing, setDrawing] = useState<Blob>();
  useEffect(() => {
    if ("svg" in page) return setDrawing(svgBlob(page.svg));
    const stopper = new AbortController();
    const element = holder.current as HTMLElement;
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
  return useAddress(drawing);
}
