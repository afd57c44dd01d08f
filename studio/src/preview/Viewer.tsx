/** The proof page's own viewer, in a frame. docs/formats.md has the messages that the two exchange. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Change, Outline } from "../engine/protocol";
import { jobOnBook } from "../jobs";
import { replaceMazes } from "../mazes";
import { closeOnBack } from "../project/navigation";

/** The frame has no storage of its own, so the lines that are drawn in it are kept here, until the tab is closed. */
const KEPT_LINES = "mazepress-studio-lines";

interface Proof {
  of: Outline;
  html: string;
}

let latestProof: Proof | undefined;
const opened = signal<{ html: string; target: string } | null>(null);

/** `target` is such as `page=book-3` or `maze=5`. */
export function openViewer(target: string): Promise<boolean> {
  return jobOnBook("Opening", async (ask, book) => {
    if (latestProof?.of !== book) latestProof = { of: book, html: new TextDecoder().decode(await ask("proof")) };
    opened.value = { html: latestProof.html, target };
  });
}

async function replaceAndShow(number: number, change: Change): Promise<void> {
  opened.value = null;
  if (await replaceMazes([number], change)) await openViewer(`maze=${number}`);
}

/** `page` is such as `book-3`. */
function returnTo(page: string): void {
  const paper = document.getElementById(`page-${page}`);
  paper?.focus({ preventScroll: true });
  paper?.scrollIntoView({ block: "nearest", inline: "center" });
}

export function Viewer() {
  return opened.value && <Frame {...opened.value} />;
}

function Frame({ html, target }: { html: string; target: string }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => {
    let pageInView = "";
    const opener = document.activeElement;
    const close = () => (opened.value = null);
    const hear = ({ source, data }: MessageEvent) => {
      const viewer = frame.current?.contentWindow;
      if (!viewer || source !== viewer) return;
      if (data.mazepress === "ready") {
        const lines = JSON.parse(sessionStorage.getItem(KEPT_LINES) ?? "{}");
        viewer.postMessage({ mazepress: "open", target, lines }, "*"); // a sandboxed frame has no origin to name
        frame.current?.focus();
      } else if (data.mazepress === "closed") close();
      else if (data.mazepress === "moved") pageInView = data.page;
      else if (data.mazepress === "drawn") sessionStorage.setItem(KEPT_LINES, JSON.stringify(data.lines));
      else if (data.mazepress === "reroll") replaceAndShow(data.number, data.change);
    };
    const element = dialog.current;
    addEventListener("message", hear);
    element?.showModal();
    const leaveHistory = closeOnBack(close);
    return () => {
      leaveHistory();
      removeEventListener("message", hear);
      element?.close();
      close();
      if (opener?.closest(".desk")) returnTo(pageInView);
    };
  }, [target]);
  return (
    <dialog ref={dialog} class="viewer" aria-label="Viewer" onClose={() => (opened.value = null)}>
      <iframe ref={frame} title="The page at reading size" sandbox="allow-scripts" srcdoc={html} />
    </dialog>
  );
}
