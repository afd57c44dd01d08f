import { ChevronDown, CircleCheck, Download, Printer } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { outline } from "../building";
import type { DocumentKind } from "../engine/protocol";
import { handOut } from "../mazes";
import { nameOf } from "../project/project";
import { project } from "../project/state";
import { download } from "../widgets/blobs";
import { check } from "./CheckReport";
import { print } from "./printing";

export const DOCUMENT_NAMES: Record<DocumentKind, string> = {
  book: "Pages",
  answers: "Answers",
  cover: "Cover",
  booklet: "Booklet",
};

/** Print takes the document that is shown. The main download holds them all. */
export function Actions({ shown }: { shown: DocumentKind }) {
  useEffect(() => {
    // The browser's own shortcut would print the form.
    const printInstead = (event: KeyboardEvent) => {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      print(shown);
    };
    addEventListener("keydown", printInstead);
    return () => removeEventListener("keydown", printInstead);
  }, [shown]);
  const item = { type: "button", popovertarget: "downloads", popovertargetaction: "hide" } as const;
  return (
    <div class="actions">
      <button type="button" title="Read the PDFs back, and prove every maze, answer and printer’s rule" onClick={check}>
        <CircleCheck /> Check
      </button>
      <button type="button" onClick={() => print(shown)}>
        <Printer /> Print
      </button>
      <div class="split">
        <button type="button" class="primary" title={whatItHolds()} onClick={downloadWholeJob}>
          <Download /> Download {outline.value?.isOnePdf === false ? "PDFs" : "PDF"}
        </button>
        <button type="button" class="primary" aria-label="More downloads" popovertarget="downloads">
          <ChevronDown />
        </button>
        <div id="downloads" class="menu" popover="auto">
          {outline.value?.documents.map(({ kind, file }) => (
            <button key={kind} {...item} onClick={() => downloadPdf(kind)}>
              {DOCUMENT_NAMES[kind]} alone <small>{file}</small>
            </button>
          ))}
          <button {...item} onClick={downloadListing}>
            Pictures for a shop <small>a ZIP, for Etsy or Amazon, made from these pages</small>
          </button>
          <button {...item} onClick={downloadAll}>
            Everything <small>a ZIP, with each page and maze as a picture too</small>
          </button>
        </div>
      </div>
    </div>
  );
}

function whatItHolds(): string {
  const { documents = [], isOnePdf } = outline.value ?? {};
  const parts = new Intl.ListFormat("en").format(documents.map(({ kind }) => `the ${DOCUMENT_NAMES[kind]}`));
  return `${isOnePdf ? "One PDF" : "A ZIP"} with ${parts.toLowerCase()}`;
}

function downloadWholeJob(): Promise<void> {
  return handOut("Writing the PDF", async (ask, { isOnePdf }) => {
    const [suffix, type] = isOnePdf ? [".pdf", "application/pdf"] : ["-to-print.zip", "application/zip"];
    download(nameOf(project()) + suffix, new Blob([await ask("whole")], { type }));
  });
}

function downloadPdf(wanted: DocumentKind): Promise<void> {
  return handOut("Writing the PDF", async (ask, { documents }) => {
    for (const { kind, file } of documents.filter(({ kind }) => kind === wanted)) {
      download(file, new Blob([await ask("pdf", kind)], { type: "application/pdf" }));
    }
  });
}

function downloadListing(): Promise<void> {
  return handOut("Drawing the pictures", async (ask) => {
    download(`${nameOf(project())}-listing.zip`, new Blob([await ask("listing")], { type: "application/zip" }));
  });
}

function downloadAll(): Promise<void> {
  return handOut("Writing all the files", async (ask) => {
    download(`${nameOf(project())}.zip`, new Blob([await ask("everything")], { type: "application/zip" }));
  });
}
