/** The user's pictures and fonts: taking them in, asking what each is for, and listing them. */
import { signal } from "@preact/signals";
import { Trash2, Upload } from "lucide-preact";
import { attempt, Refusal } from "../notice";
import { projectFrom } from "../project/archive";
import type { Path } from "../project/config";
import { addFile, type FileKind, kindOf, without } from "../project/files";
import { show } from "../project/navigation";
import { change, config, get, project, set } from "../project/state";
import { Dialog } from "../widgets/Dialog";
import { FileButton } from "../widgets/FileButton";
import { Picture } from "./PicturePicker";
import { choosePuzzle } from "./PuzzleSetting";
import { setClassList } from "./RosterSetting";

type Use = (name: string) => void;

const as =
  (...path: Path) =>
  (name: string) =>
    set(path, name);
const addedTo = (key: string, entry: (name: string) => string | Record<string, string>) => (name: string) =>
  set([key], [...[get([key]) ?? []].flat(), entry(name)]);

const puzzle = (kind: string) => (name: string) => choosePuzzle([], kind, name);

const USES: Partial<Record<FileKind, Record<string, Use>>> = {
  picture: {
    "The shape of the mazes": as("shape"),
    "The picture at the start": (name) =>
      set(["markers"], { start: name, finish: get(["markers", "finish"]) ?? "flag" }),
    "The picture at the finish": (name) =>
      set(["markers"], { start: get(["markers", "start"]) ?? "bee", finish: name }),
    "A photograph for the walls to show": puzzle("photo"),
    "A hidden picture for the route to paint": puzzle("hidden"),
    "A picture behind the pages": as("background"),
    "A picture on the cover": as("cover", "image"),
    "The finished front cover": as("cover", "front"),
    "A finished page at the front": addedTo("front_pages", (page) => ({ page })),
    "A finished page at the back": addedTo("back_pages", (page) => ({ page })),
    "A logo": as("logo"),
  },
  font: {
    "All the text": as("font"),
    "The headings": as("font", "headings"),
    "Mazes in the shape of words": as("font", "lettering"),
  },
  lock: { "Another volume, whose mazes must not be repeated": addedTo("avoid", (name) => name) },
  yaml: { "A theme": as("theme"), "A layout": as("layout"), "A config to start from": as("extends") },
};

/** The file whose use is being asked. */
const asked = signal<string | null>(null);

export function receiveFiles(files: File[]): Promise<void> {
  return attempt(async () => {
    if (files.some((file) => /\.zip$/i.test(file.name))) return show(await projectFrom(files));
    if (!config.value) throw new Refusal("Mend the YAML first, and then add the file.");
    for (const file of files) {
      const name = await addFile(file);
      if (kindOf(name) === "list") setClassList(name);
      else asked.value = name;
    }
  });
}

export function UseOfFile() {
  const name = asked.value;
  if (!name) return null;
  const close = () => (asked.value = null);
  const uses = { ...USES[kindOf(name) as FileKind], "Nothing yet": () => {} };
  return (
    <Dialog title={`What is ${name} for?`} class="narrow" onClose={close}>
      <div class="uses">
        {Object.entries<Use>(uses).map(([label, use]) => (
          <button
            type="button"
            key={label}
            onClick={() => {
              use(name);
              close();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function OwnFiles() {
  const { files } = project();
  const names = Object.keys(files).filter((name) => USES[kindOf(name) as FileKind]);
  return (
    <div class="own-files">
      <div class="drop-zone">
        <p>Drop pictures or fonts anywhere on this page.</p>
        <FileButton multiple onFiles={receiveFiles}>
          <Upload /> Add pictures or fonts
        </FileButton>
      </div>
      {names.map((name) => (
        <div class="row" key={name}>
          {kindOf(name) === "picture" && <Picture name={name} />}
          <span class="grows">{name}</span>
          <button type="button" aria-label={`Use as: ${name}`} onClick={() => (asked.value = name)}>
            Use as…
          </button>
          <button
            type="button"
            class="icon"
            aria-label={`Remove ${name}`}
            onClick={() => change({ files: without(files, name) })}
          >
            <Trash2 />
          </button>
        </div>
      ))}
    </div>
  );
}
