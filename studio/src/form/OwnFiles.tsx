/** The user's pictures and fonts: taking them in, asking what each is for, and listing them. */
import { signal } from "@preact/signals";
import { Trash2, Upload } from "lucide-preact";
import { replacePicture } from "../mazes";
import { attempt, Refusal } from "../notice";
import { projectFrom } from "../project/archive";
import { addFile, type FileKind, isOfKind, kindOf, ownNameOf, without } from "../project/files";
import { show } from "../project/navigation";
import { change, config, project } from "../project/state";
import { Dialog } from "../widgets/Dialog";
import { FileButton } from "../widgets/FileButton";
import { Picture } from "./PicturePicker";
import { addClassList } from "./RosterSetting";
import { avoid, USES, type Use } from "./uses";

/** The files whose use is still to be asked. A file has a `namesake` if another had its name already. */
const asked = signal<{ name: string; namesake?: string | undefined }[]>([]);

export function receiveFiles(files: File[]): Promise<void> {
  return attempt(async () => {
    if (files.some((file) => /\.zip$/i.test(file.name))) return show(await projectFrom(files));
    if (!config.value) throw new Refusal("Mend the mistake in the text first, and then add the file.");
    const lists = files.filter((file) => isOfKind(file.name, "list"));
    if (lists.length > 1) throw new Refusal("A project has one class list. Put the names in one file, or choose one.");
    for (const file of files) {
      if (lists.includes(file)) await addClassList(file);
      else if (isOfKind(file.name, "lock")) avoid(await addFile(file));
      else await addAndAsk(file);
    }
  });
}

async function addAndAsk(file: File): Promise<void> {
  const { files } = project();
  const [name, ownName] = [await addFile(file), ownNameOf(file)];
  const isRenamed = name !== ownName && ownName in files && !(name in files);
  asked.value = [...asked.value, { name, namesake: isRenamed ? ownName : undefined }];
}

export function UseOfFile() {
  const [question] = asked.value;
  if (!question) return null;
  const { name, namesake } = question;
  const close = () => (asked.value = asked.value.filter((other) => other !== question));
  const uses: Record<string, Use> = {
    ...(namesake && { [`To replace the earlier ${namesake}`]: () => replacePicture(namesake, name) }),
    ...USES[kindOf(name) as FileKind],
    "Nothing yet": () => {},
  };
  return (
    <Dialog key={question} title={`What is ${name} for?`} class="narrow" onClose={close}>
      <div class="uses">
        {Object.entries(uses).map(([label, use]) => (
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
          <button type="button" aria-label={`Use as: ${name}`} onClick={() => (asked.value = [{ name }])}>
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
