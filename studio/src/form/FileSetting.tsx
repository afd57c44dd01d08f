import { Upload } from "lucide-preact";
import { attempt } from "../notice";
import { set } from "../project/editing";
import { addFile, type FileKind, isOfKind, SUFFIXES } from "../project/files";
import { get, project } from "../project/state";
import { onDropped } from "../widgets/dropping";
import { FileButton } from "../widgets/FileButton";
import { Field } from "./Field";
import { Options } from "./plain";
import { type SettingProps, valueInWords } from "./values";

const KINDS: Record<string, FileKind> = { font: "font", extends: "yaml" };

/** One of the project's files, or a new one. */
export function FileSetting({ path, label }: SettingProps & { label?: string }) {
  const kind = KINDS[String(path[0])] ?? "picture";
  const chosen = valueInWords(get(path) ?? "");
  const names = [...Object.keys(project().files).filter((name) => isOfKind(name, kind)), chosen].filter(Boolean);
  const receive = ([file]: [File, ...File[]]) => attempt(async () => set(path, await addFile(file, kind)));
  return (
    <Field path={path} label={label}>
      {(wiring) => (
        <div class="row" {...{ onDrop: onDropped(receive) }}>
          <select {...wiring} value={chosen} onChange={(event) => set(path, event.currentTarget.value || undefined)}>
            <Options options={{ "": "None", ...Object.fromEntries(names.map((name) => [name, name])) }} />
          </select>
          <FileButton suffixes={SUFFIXES[kind]} onFiles={receive}>
            <Upload /> Add a file
          </FileButton>
        </div>
      )}
    </Field>
  );
}
