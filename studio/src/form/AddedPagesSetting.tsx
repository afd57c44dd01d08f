import { Plus, Upload } from "lucide-preact";
import { attempt } from "../notice";
import { isMapping, type Mapping } from "../project/config";
import { set } from "../project/editing";
import { addFile, SUFFIXES } from "../project/files";
import { get } from "../project/state";
import { FileButton } from "../widgets/FileButton";
import { FileSetting } from "./FileSetting";
import { PictureSetting } from "./pictures";
import { TextSetting, TicksSetting } from "./plain";
import { inForce, type SettingProps } from "./values";

/** The built-in pages to tick, and under them the user's own. */
export function AddedPagesSetting({ path }: SettingProps) {
  const pages = get(path) ?? [];
  const own = Array.isArray(pages) ? [...pages.entries()].filter(([, page]) => isMapping(page)) : [];
  const add = (page: Mapping) => set(path, [...[inForce(path) ?? []].flat(), page]);
  const addFinished = (files: File[]) =>
    attempt(async () => {
      for (const file of files) add({ page: await addFile(file, "picture") });
    });
  return (
    <TicksSetting path={path}>
      {own.map(([place]) => (
        <div class="own-page fields" key={place}>
          {get([...path, place, "page"]) ? (
            <FileSetting path={[...path, place, "page"]} label="Finished page" />
          ) : (
            <>
              <TextSetting path={[...path, place, "title"]} isNeeded />
              <TextSetting path={[...path, place, "text"]} />
              <PictureSetting path={[...path, place, "image"]} />
            </>
          )}
          <button type="button" onClick={() => set([...path, place], undefined)}>
            Remove this page
          </button>
        </div>
      ))}
      <div class="row wraps">
        <button type="button" onClick={() => add({ title: "My page" })}>
          <Plus /> Write a page
        </button>
        <FileButton multiple suffixes={SUFFIXES.picture} onFiles={addFinished}>
          <Upload /> Add a finished page
        </FileButton>
      </div>
    </TicksSetting>
  );
}
