/** What the workshop is showing. */
import { signal } from "@preact/signals";
import type { DocumentKind } from "./engine/protocol";

export const editor = signal<"form" | "yaml">("form");
export const documentShown = signal<DocumentKind>("book");
/** A line that the YAML editor is asked to go to. */
export const lineWanted = signal<number | null>(null);
