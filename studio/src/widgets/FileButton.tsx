import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  children: ComponentChildren;
  suffixes?: string[];
  multiple?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

export function FileButton({ children, suffixes, multiple, onFiles }: Props) {
  const input = useRef<HTMLInputElement>(null);
  // Tablets and phones grey out a file whose suffix they do not know, even one that is asked for. So they offer all.
  const accepted = navigator.maxTouchPoints ? undefined : suffixes?.join();
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accepted}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const [first, ...others] = currentTarget.files ?? [];
          currentTarget.value = ""; // so that the same file can be chosen again
          if (first) onFiles([first, ...others]);
        }}
      />
    </>
  );
}
