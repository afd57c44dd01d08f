/** What each kind of file can be used for. A use changes its own part of the config, and leaves the rest. */
import { catalogue, keyAt } from "../catalogue";
import { isMapping, type Path, type Value } from "../project/config";
import { set, switchTo } from "../project/editing";
import type { FileKind } from "../project/files";
import { get } from "../project/state";
import { choosePuzzle } from "./choices";
import { inForce } from "./values";

export type Use = (name: string) => void;

const as =
  (...path: Path) =>
  (name: string) =>
    set(path, name);
const pageAt = (key: string) => (page: string) => set([key], [...[inForce([key]) ?? []].flat(), { page }]);
const marker = (end: "start" | "finish") => (name: string) => switchTo(["markers"], { ...markers(), [end]: name });

/** A use for each kind of puzzle whose key has this control. */
function puzzlesOf(control: string): Record<string, Use> {
  const kinds = Object.entries(catalogue.kinds).filter(([kind]) => keyAt([kind]).control === control);
  return Object.fromEntries(
    kinds.map(([kind, { useOfAPicture }]) => [useOfAPicture, (name: string) => choosePuzzle([], kind, name)]),
  );
}

/** The two pictures that the mazes have now. A ready pair is named after its two. */
function markers(): Record<string, Value> {
  const [given] = [inForce(["markers"]) ?? ""].flat();
  if (isMapping(given)) return given;
  const [start, finish] = String(given)
    .split("-")
    .map((name) => (name in catalogue.pictures ? name : undefined));
  return { start: start ?? "bee", finish: finish ?? "flag" };
}

export function avoid(name: string): void {
  set(["avoid"], [...new Set([...[get(["avoid"]) ?? []].flat(), name])]);
}

export const USES: Partial<Record<FileKind, Record<string, Use>>> = {
  picture: {
    "The shape of the mazes": (name) => switchTo(["shape"], name),
    "The picture at the start": marker("start"),
    "The picture at the finish": marker("finish"),
    ...puzzlesOf("picture"),
    ...puzzlesOf("shape"),
    "A picture behind the pages": as("background"),
    "A picture on the cover": as("cover", "image"),
    "The finished front cover": as("cover", "front"),
    "A finished page at the front": pageAt("front_pages"),
    "A finished page at the back": pageAt("back_pages"),
    "A logo": as("logo"),
  },
  font: {
    "All the text": (name) => set(isMapping(inForce(["font"])) ? ["font", "body"] : ["font"], name),
    "The headings": as("font", "headings"),
    "Mazes in the shape of words": as("font", "lettering"),
  },
  yaml: {
    "A theme": as("theme"),
    "A scene": as("scene"),
    "A layout": as("layout"),
    "Settings to start from": as("extends"),
  },
};
