import { ArrowUp } from "lucide-preact";
import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { state } from "../building";
import { type ShownPage, useDrawing } from "./drawing";
import { openViewer } from "./Viewer";

const STATES = {
  building: "Making the page…",
  current: "Tap the page to see it large.",
  refused: "Something needs mending.",
  cancelled: "The page is out of date.",
};

interface Props {
  preview: RefObject<HTMLElement | null>;
  shown: ShownPage | undefined;
}

/** On a phone the form lies below the pages. Once they are scrolled away, this strip keeps one of them in sight. */
export function Glance({ preview, shown }: Props) {
  const [isNeeded, setNeeded] = useState(false);
  useEffect(() => {
    // The margin leaves out the top of the window, which the strip itself would cover.
    const observer = new IntersectionObserver((sightings) => setNeeded(!sightings.at(-1)?.isIntersecting), {
      rootMargin: "-140px 0px 0px",
    });
    observer.observe(preview.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  // A note or a mistake that came and went above the form would push it about while it is typed in.
  useEffect(() => {
    const { style, offsetHeight } = preview.current as HTMLElement;
    style.cssText = isNeeded ? `height: ${offsetHeight}px; overflow: hidden` : "";
  }, [isNeeded]);
  if (!isNeeded) return null;
  return (
    <aside class="glance" aria-label="The page at a glance" data-state={state.value}>
      {shown && <Thumbnail {...shown} />}
      <div class="grows">
        <p>{STATES[state.value]}</p>
        <button type="button" onClick={() => scrollTo(0, 0)}>
          <ArrowUp /> {state.value === "refused" ? "See the mistake" : "Print or download"}
        </button>
      </div>
    </aside>
  );
}

function Thumbnail(shown: ShownPage) {
  const { kind, index, page } = shown;
  const button = useRef<HTMLButtonElement>(null);
  const address = useDrawing(shown, button);
  return (
    <button
      ref={button}
      type="button"
      class="paper"
      style={{ "--shape": page.width / page.height }}
      aria-label="See the page large"
      disabled={kind === "booklet"}
      onClick={() => openViewer(`page=${kind}-${index + 1}`)}
    >
      {address && <img src={address} alt="" />}
    </button>
  );
}
