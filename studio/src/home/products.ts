/** What can be made, and which settings each one's short form shows. builder/products.py gives each its first config. */
import { catalogue } from "../catalogue";
import { type Mapping, parse, withValue } from "../project/config";
import { freshSeed, newProject, type Project } from "../project/project";

export interface Product {
  title: string;
  about: string;
  /**
   * The short form: under each heading its keys, with a dot between a key and its part. `puzzle` is the kind of puzzle.
   * The first heading is empty.
   */
  form: Record<string, string[]>;
  /** For keys that its job has better words for. */
  labels?: Record<string, string>;
  /** It has a small tile, below the others. */
  isPlain?: boolean;
  /** Nobody would number its volumes. */
  isOneOff?: boolean;
}

const NAMES_IF_WANTED = { roster: "Pupils’ names (optional)" };
const BOOK = {
  Cover: ["cover", "cover.color", "cover.blurb"],
  Pages: ["front_pages", "back_pages"],
  Printing: ["printer", "page", "cover.spine"],
  Series: ["volume", "avoid"],
};

export const PRODUCTS: Record<string, Product> = {
  spelling: {
    title: "Spelling",
    isOneOff: true,
    about: "Paste this week’s words. The right way spells each one.",
    form: { "": ["collect", "title", "difficulty", "page", "roster"] },
    labels: NAMES_IF_WANTED,
  },
  "times-tables": {
    title: "Times tables",
    isOneOff: true,
    about: "Pick a table. Only its numbers lead to the finish.",
    form: { "": ["follow.multiples", "title", "difficulty", "count", "page", "roster"] },
    labels: { ...NAMES_IF_WANTED, "follow.multiples": "Which table?", count: "How many sheets" },
  },
  name: {
    title: "A name",
    isOneOff: true,
    about: "A maze in the shape of a name, for one child or a class.",
    form: { "": ["roster", "title", "markers", "page", "ink"] },
    labels: { roster: "The name, or a whole class" },
  },
  photograph: {
    title: "A photograph",
    isOneOff: true,
    about: "A face or a pet, drawn by the walls of a maze.",
    form: { "": ["photo", "title", "difficulty", "page", "orientation"] },
  },
  "first-mazes": {
    title: "First mazes",
    about: "Wide roads to trace with a crayon, from age two.",
    form: { "": ["title", "ages", "theme", "ink", "count", "page", "single_sided"], Pages: BOOK.Pages },
  },
  "picture-book": {
    title: "Picture book",
    about: "Stories and characters for children, cover included.",
    form: {
      "": ["title", "subtitle", "author"],
      Mazes: ["theme", "ink", "ages", "difficulty", "count", "puzzle", "sections"],
      ...BOOK,
    },
  },
  paperback: {
    title: "Puzzle book",
    about: "From easy to expert, ready for Amazon KDP.",
    form: {
      "": ["title", "subtitle", "author"],
      Mazes: ["count", "difficulty", "large_print", "puzzle", "sections"],
      ...BOOK,
    },
  },
  wedding: {
    title: "Wedding poster",
    isOneOff: true,
    about: "Two paths that meet in a heart, at the couple’s names.",
    form: { "": ["starts", "room.text", "room.subtitle", "title", "subtitle", "colors", "page", "size"] },
    labels: {
      starts: "The couple’s names",
      "room.text": "Words in the middle",
      size: "Cells across. Fewer suit smaller paper",
    },
  },
  worksheet: {
    title: "Worksheet",
    about: "One maze for the whole class, with its answer.",
    form: { "": ["title", "difficulty", "theme", "ink", "puzzle", "count", "page"] },
    isPlain: true,
  },
  "class-set": {
    title: "Class set",
    about: "A different, equally hard maze for every pupil.",
    form: { "": ["title", "roster", "difficulty", "theme", "ink", "puzzle", "shape", "page"] },
    isPlain: true,
  },
  poster: {
    title: "Poster",
    about: "One giant maze, in any shape or word.",
    form: { "": ["title", "subtitle", "shape", "difficulty", "puzzle", "page"] },
    isPlain: true,
  },
};

const USES_LETTER_PAPER = /^en$|-(US|CA|MX|PH|CL|CO|VE|419)\b/;

export function started(product: string): Project {
  let config = withValue(catalogue.starters[product] as string, ["seed"], freshSeed());
  if ((parse(config)?.page ?? "letter") === "letter" && !USES_LETTER_PAPER.test(navigator.language)) {
    config = withValue(config, ["page"], "a4");
  }
  return newProject({ product, config });
}

/** The short form that suits a config from a file. */
export function productOf(config: Mapping | null): string {
  if (config?.roster) return "class-set";
  if (config?.sections) return "paperback";
  return config?.layout === "worksheet" || config?.layout === "poster" ? config.layout : "picture-book";
}
