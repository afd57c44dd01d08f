import { Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { set } from "../project/editing";
import { isOfKind, SUFFIXES, without } from "../project/files";
import { storedProjects } from "../project/keeping";
import { nameOf, type Project, titleOf } from "../project/project";
import { get, project } from "../project/state";
import { avoidFiles, avoidProject } from "../series";
import { onDropped } from "../widgets/dropping";
import { FileButton } from "../widgets/FileButton";
import { inWords } from "../words";
import { Field } from "./Field";
import { Options } from "./plain";
import { type SettingProps, valueInWords } from "./values";

/** The other books whose mazes this one must not repeat. Each is a lock among the project's files. */
export function AvoidSetting({ path }: SettingProps) {
  const { id, files } = project();
  const [stored, setStored] = useState<Project[]>([]);
  useEffect(() => void storedProjects().then(setStored), []);
  const chosen = [get(path) ?? []].flat().map(valueInWords);
  const others = stored.filter((other) => other.id !== id);
  const titleFor = (file: string) => {
    const owner = others.find((other) => `${nameOf(other)}.lock` === file);
    return owner ? titleOf(owner) : inWords(file.replace(/\.lock$/i, ""));
  };
  // A lock that is neither avoided nor a config's own would stop a build on the command line, so its file goes too.
  const remove = (file: string) => {
    const isInUse = !isOfKind(file, "lock") || file.replace(/\.lock$/i, ".yaml") in files;
    const left = chosen.filter((one) => one !== file);
    set(path, left.length ? left : undefined, { files: isInUse ? files : without(files, file) });
  };
  return (
    <Field path={path}>
      <div class="avoided" {...{ onDrop: onDropped(avoidFiles) }}>
        {chosen.map((file) => (
          <div class="row chosen-file" key={file}>
            <span class="grows" dir="auto">
              {titleFor(file)}
            </span>
            <button type="button" aria-label={`Remove ${titleFor(file)}`} onClick={() => remove(file)}>
              Remove
            </button>
          </div>
        ))}
        {others.length > 0 && (
          <select
            aria-label="Add a book from this device"
            value=""
            onChange={({ currentTarget: menu }) => {
              avoidProject(others.find((other) => other.id === menu.value) as Project);
              menu.value = "";
            }}
          >
            <option value="">Add a book from this device…</option>
            <Options options={Object.fromEntries(others.map((other) => [other.id, titleOf(other)]))} />
          </select>
        )}
        <FileButton multiple suffixes={[".zip", ...SUFFIXES.lock]} onFiles={avoidFiles}>
          <Upload /> Add a saved project
        </FileButton>
      </div>
    </Field>
  );
}
