/** Plain words for keys and choices, where their own names are not plain enough and the key table gives none. */
import { keyAt } from "../catalogue";
import { PRODUCTS } from "../home/products";
import type { Path } from "../project/config";
import { openProject } from "../project/state";
import { inWords } from "../words";

const KEYS: Record<string, string> = {
  ages: "For ages",
  algorithm: "Method of making mazes",
  answer_layout: "Answers on a page",
  avoid: "Repeat no maze from",
  back_pages: "Extra pages at the back",
  background: "Picture behind the page",
  badges: "Badges on the front",
  blurb: "Text on the back",
  booklet: "Also make a folded booklet",
  braid: "Loops, in per cent",
  color: "Colour",
  "colors.ground": "Floor",
  colors: "Colours",
  contents: "Table of contents",
  count: "How many mazes",
  cover: "Make a cover",
  difficulty: "How hard",
  effort: "Exact score for how hard",
  ends: "Start and finish",
  extends: "Start from other settings",
  feature: "Number of the maze on the front",
  points: "Selling points on the back",
  fields: "Lines to fill in",
  first_page: "Use the front as page one too",
  "font.body": "All other text",
  "font.lettering": "Mazes in the shape of words",
  formats: "Files in the ZIP",
  front: "Finished front",
  front_pages: "Extra pages at the front",
  grid: "Cells",
  image: "Picture",
  ink: "Print in",
  intro: "Introduction",
  isbn: "ISBN",
  labels: "Printed words",
  layout: "Mazes on a page",
  marker_size: "Size of those pictures",
  markers: "Pictures at start and finish",
  min_path: "Narrowest corridor",
  opener: "Opening page",
  page: "Paper size",
  printer: "Printed by",
  roster: "Pupils’ names",
  seed: "Shuffle number",
  show_algorithm: "Print each maze’s method and size",
  single_sided: "Leave the backs blank",
  spine: "Width of the spine",
  strategy: "Where corridors branch",
  volume: "Number in a series",
  wall: "Width of the walls",
  weave: "Bridges, in per cent",
  wrap: "Finished back, spine and front",
};

const CHOICES: Record<string, string> = {
  back: "At the back",
  "belongs-to": "“This book belongs to”",
  black: "Black ink",
  color: "Colour",
  listing: "Pictures for a shop",
  "premium-color": "Premium colour",
  separate: "In a file of their own",
};

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });

export function labelOf(path: Path): string {
  const last = path.at(-1);
  if (typeof last === "number") return `Number ${last + 1}`;
  const ofProduct = PRODUCTS[openProject.value?.product ?? ""]?.labels?.[path.join(".")];
  return ofProduct ?? (keyAt(path).label || (wordsFor(path, KEYS) ?? inWords(String(last))));
}

/** A key's entry in a table, which may name it together with the key that it is part of. */
export function wordsFor(path: Path, table: Record<string, string>): string | undefined {
  const names = path.filter((step) => typeof step === "string");
  const isPrintedLabel = names[0] === "labels" && names.length > 1;
  return isPrintedLabel ? undefined : (table[names.slice(-2).join(".")] ?? table[String(names.at(-1))]);
}

export function choiceInWords(key: string, choice: string, about = ""): string {
  if (key === "language") return LANGUAGES.of(choice) ?? choice;
  if (key === "layout") return inWords(choice.replace(/-up$/, ""));
  if (key === "markers") return inWords(choice.replace("-", ", "));
  if (choice.length === 1) return choice; // such as the sign x
  if (key === "formats") return CHOICES[choice] ?? choice.toUpperCase();
  if (key === "printer") return inWords(about);
  return CHOICES[choice] ?? inWords(choice);
}
