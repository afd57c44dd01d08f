import { useEffect } from "preact/hooks";

type Receiver = (files: [File, ...File[]]) => void;

/** For an `onDrop`. The innermost element that has one takes the files. */
export function onDropped(receive: Receiver): (event: DragEvent) => void {
  return (event) => {
    const [first, ...others] = event.dataTransfer?.files ?? [];
    if (!first) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.remove("dragging");
    receive([first, ...others]);
  };
}

/** Takes the files that are dropped anywhere on the page. */
export function useDroppedFiles(receive: Receiver): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const welcome = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.add("dragging");
    };
    addEventListener("dragover", welcome, options);
    addEventListener("dragleave", () => document.body.classList.remove("dragging"), options);
    addEventListener("drop", onDropped(receive), options);
    return () => listening.abort();
  }, [receive]);
}
