/** Which fold each key stands in. A key that is named nowhere goes to the last, so none is ever missing. */
import { catalogue } from "../catalogue";

const GROUPS: Record<string, string[]> = {
  "Look of the mazes": [
    ...["theme", "scene", "ages", "shape", "grid", "style"],
    ...["markers", "marker_size", "frame", "weave", "background", "room"],
  ],
  Words: [
    "title",
    "subtitle",
    "volume",
    "author",
    "headline",
    "starts",
    "opener",
    "instructions",
    "fields",
    "footer",
    "intro",
    "copyright",
    "language",
    "font",
    "labels",
  ],
  "Pages and printing": [
    ...["count", "layout", "page", "orientation", "printer", "binding", "paper", "ink", "colors", "answers"],
    ...["title_page", "contents", "front_pages", "back_pages", "large_print", "single_sided", "booklet", "formats"],
  ],
  Cover: ["cover", "isbn", "logo"],
};
/** These have controls of their own. */
const ELSEWHERE = ["sections", ...Object.keys(catalogue.kinds)];

/** The folds for the book or for a section, without the keys that are in view already. */
export function foldsOf(scope: "book" | "section", inView: string[]): [string, string[]][] {
  const all = scope === "book" ? Object.keys(catalogue.keys) : catalogue.sectionKeys;
  const wanted = all.filter((key) => !inView.includes(key) && !ELSEWHERE.includes(key));
  const grouped = Object.values(GROUPS).flat();
  const folds = { ...GROUPS, "More settings": wanted.filter((key) => !grouped.includes(key)) };
  return Object.entries(folds)
    .map(([title, keys]): [string, string[]] => [title, keys.filter((key) => wanted.includes(key))])
    .filter(([, keys]) => keys.length > 0);
}
