/** mazepress's help and messages, which set config words between backticks and may link to the docs. */
export function Prose({ text }: { text: string }) {
  const unlinked = text
    .replace(/ See \[[^\]]+\]\(\w+\.md[^)]*\)\./g, "")
    .replace(/\[([^\]]+)\]\(\w+\.md[^)]*\)/g, "$1");
  return <>{unlinked.split("`").map((part, place) => (place % 2 ? <code key={place}>{part}</code> : part))}</>;
}
