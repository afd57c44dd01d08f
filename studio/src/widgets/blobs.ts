import { useEffect, useMemo } from "preact/hooks";

/** An address for a blob, for as long as the component shows it. */
export function useAddress(blob: Blob | undefined): string | undefined {
  const address = useMemo(() => blob && URL.createObjectURL(blob), [blob]);
  useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  return address;
}

export function svgBlob(markup: string): Blob {
  return new Blob([markup], { type: "image/svg+xml" });
}

export function download(name: string, blob: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  // Some browsers read it only once the user has said where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 10 * 60 * 1000);
}
