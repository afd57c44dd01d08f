/** Which of a product's settings its short form shows for the config as it is now. */
import { catalogue } from "../catalogue";
import { PRODUCTS } from "../home/products";
import { isMapping } from "../project/config";
import { get, project } from "../project/state";
import { puzzleIn } from "./choices";
import { asChoice, asFlag, inForce } from "./values";

/** In a book with sections, each section says these for itself. */
const LEFT_TO_SECTIONS = ["difficulty", "puzzle"];
/** The printers that publish no formula for the spine. */
const ASK_FOR_THE_SPINE = ["ingramspark"];

/** Under each heading, its settings. */
export function shortForm(): [string, string[]][] {
  const groups = Object.entries(PRODUCTS[project().product]?.form ?? { "": ["title"] }).map(
    ([heading, names]): [string, string[]] => [heading, names.filter(applies)],
  );
  const shown = groups.flatMap(([, names]) => names.map(topKeyOf));
  // What a file or the text brings is shown too.
  const kind = puzzleIn([]);
  const brought = [
    ...(kind && !shown.includes(kind) ? ["puzzle"] : []),
    ...["roster", "sections"].filter((key) => get([key])),
  ];
  groups[0]?.[1].push(...brought.filter((name) => !shown.includes(name)));
  return groups.filter(([, names]) => names.length);
}

export function hasCover(): boolean {
  const cover = inForce(["cover"]);
  return Boolean(cover) && asFlag(cover) !== "no";
}

function topKeyOf(name: string): string {
  return name.split(".")[0] as string;
}

function applies(name: string): boolean {
  const [key, part] = name.split(".") as [string, string?];
  if (key in catalogue.kinds) {
    const content = inForce([key]);
    return puzzleIn([]) === key && (!part || (isMapping(content) && part in content));
  }
  if (name === "cover.spine") {
    return hasCover() && ASK_FOR_THE_SPINE.includes(asChoice(inForce(["printer"]), ASK_FOR_THE_SPINE) ?? "");
  }
  if (key === "cover" && part) return hasCover();
  return !(get(["sections"]) && LEFT_TO_SECTIONS.includes(name));
}
