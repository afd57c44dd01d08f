/**
 * Prints the pages' own drawings at true size. A PDF in a frame cannot be printed on a tablet.
 *
 * The browser's own Print waits for nothing. So the pages in view are also drawn ahead, while the studio is idle.
 */
import { computed, effect } from "@preact/signals";
import { outline, state } from "../building";
import { run } from "../engine/engine";
import type { DocumentKind, DocumentOutline } from "../engine/protocol";
import { jobProgress } from "../jobs";
import { handOut } from "../mazes";
import { openProject } from "../project/state";
import { documentShown } from "../views";
import { svgBlob } from "../widgets/blobs";

const STAGE = "Getting ready to print";
const NOT_READY = "The pages were not ready. Go back to the studio, and press its Print button.";
/** Long enough that the preview's pages come first, and that no pause in typing sets it off. */
const MILLISECONDS_IDLE = 1500;

/** The drawings that there are so far, of one document of one build. */
let drawn: { of?: DocumentOutline; images: HTMLImageElement[] } = { images: [] };
/** The Print button has laid its pages out, and the browser may still be asking how to print them. */
let isButtonPrinting = false;

const inView = computed(() => {
  const documents = state.value === "current" ? (outline.value?.documents ?? []) : [];
  return documents.find(({ kind }) => kind === documentShown.value) ?? documents[0];
});

export function print(wanted: DocumentKind): Promise<void> {
  return handOut(STAGE, async (ask, { documents }) => {
    const chosen = documents.find(({ kind }) => kind === wanted) as DocumentOutline;
    await draw(chosen, async (index) => {
      const markup = await ask("page", wanted, index);
      jobProgress.value = { stage: STAGE, done: index + 1, total: chosen.pages.length };
      return markup;
    });
    isButtonPrinting = true;
    layOut(chosen);
    window.print();
  });
}

effect(() => {
  const shown = inView.value;
  if (!shown || jobProgress.value) return;
  const stopper = new AbortController();
  const markupOf = async (index: number) => {
    const outcome = await run("page", [shown.kind, index], { signal: stopper.signal });
    return "value" in outcome && !stopper.signal.aborted ? outcome.value : undefined;
  };
  const timer = setTimeout(() => draw(shown, markupOf), MILLISECONDS_IDLE);
  return () => {
    clearTimeout(timer);
    stopper.abort();
  };
});

addEventListener("beforeprint", () => {
  if (!openProject.value || isButtonPrinting) return;
  layOut(inView.value);
  // These mazes are kept too, as the button's are.
  if (isDrawn(inView.value) && !jobProgress.value) handOut(STAGE, async () => {});
});
// A browser that refuses to print does not say so. But then the user goes on working.
for (const event of ["afterprint", "click", "input"]) {
  addEventListener(event, finish, { capture: true });
}

/** Draws the pages that are still missing. It stops at a page that has no markup. */
async function draw(wanted: DocumentOutline, markupOf: (index: number) => Promise<string | undefined>): Promise<void> {
  if (drawn.of !== wanted) {
    for (const { src } of drawn.images) URL.revokeObjectURL(src);
    drawn = { of: wanted, images: [] };
  }
  const { images } = drawn;
  for (let index = images.length; index < wanted.pages.length; index++) {
    const markup = await markupOf(index);
    if (markup === undefined) return;
    const image = Object.assign(new Image(), { src: URL.createObjectURL(svgBlob(markup)), alt: "" });
    await new Promise((loaded) => image.addEventListener("load", loaded));
    images[index] = image;
  }
}

function isDrawn(wanted: DocumentOutline | undefined): wanted is DocumentOutline {
  return wanted !== undefined && drawn.of === wanted && drawn.images.length === wanted.pages.length;
}

/** Puts all the pages where the printer finds them, or else a line that says what to do. */
function layOut(wanted: DocumentOutline | undefined): void {
  const holder = Object.assign(document.createElement("div"), { id: "printout" });
  if (isDrawn(wanted)) {
    const size = `${wanted.pages[0]?.width}pt ${wanted.pages[0]?.height}pt`;
    holder.appendChild(document.createElement("style")).textContent = `@page { size: ${size}; margin: 0 }`;
    for (const image of drawn.images) holder.appendChild(document.createElement("div")).append(image);
  } else {
    holder.appendChild(document.createElement("p")).textContent = NOT_READY;
  }
  document.getElementById("printout")?.remove();
  document.body.append(holder);
}

function finish(): void {
  isButtonPrinting = false;
  document.getElementById("printout")?.remove();
}
