/** What can be made, and which settings each one's short form shows. */
import { catalogue } from "../catalogue";
import { type Mapping, parse, withValue } from "../project/config";
import { freshSeed, newProject, type Project } from "../project/project";

interface Product {
  title: string;
  about: string;
  /** Keys, and `puzzle` for the kind of puzzle. */
  settings: string[];
}

export const PRODUCTS: Record<string, Product> = {
  worksheet: {
    title: "Worksheet",
    about: "One maze for the whole class, with its answer.",
    settings: ["title", "difficulty", "theme", "puzzle", "count", "page", "ink"],
  },
  "class-set": {
    title: "Class set",
    about: "A different, equally hard maze for every pupil, by name.",
    settings: ["title", "roster", "difficulty", "theme", "puzzle", "shape", "page", "ink"],
  },
  "picture-book": {
    title: "Picture book",
    about: "Stories and characters for children, cover included.",
    settings: ["title", "author", "theme", "count", "difficulty", "puzzle", "printer", "page", "ink", "sections"],
  },
  paperback: {
    title: "Paperback",
    about: "From easy to expert, ready for Amazon KDP.",
    settings: ["title", "subtitle", "author", "count", "difficulty", "puzzle", "printer", "page", "sections"],
  },
  poster: {
    title: "Poster",
    about: "One giant maze, in any shape or word.",
    settings: ["title", "subtitle", "shape", "difficulty", "puzzle", "page"],
  },
};

const USES_LETTER_PAPER = /^en$|-(US|CA|MX|PH|CL|CO|VE|419)\b/;

export function started(product: string): Project {
  let config = withValue(catalogue.starters[product] as string, ["seed"], freshSeed());
  if (parse(config)?.page === "letter" && !USES_LETTER_PAPER.test(navigator.language)) {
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
