/** The controls for keys that take a picture. */
import { useState } from "preact/hooks";
import { keyAt } from "../catalogue";
import { attempt } from "../notice";
import { isMapping, type Path } from "../project/config";
import { set, switchTo } from "../project/editing";
import { addFile } from "../project/files";
import { get } from "../project/state";
import { onDropped } from "../widgets/dropping";
import { Segments } from "../widgets/Segments";
import { chooseShape, formOfShape } from "./choices";
import { Field } from "./Field";
import { helpOf } from "./help";
import { labelOf } from "./labels";
import { Picture, PicturePicker, pictureInWords } from "./PicturePicker";
import { TextSetting } from "./plain";
import { Tiles } from "./Tiles";
import { inForce, type SettingProps, valueInWords } from "./values";

export function PictureSetting({ path, isNeeded }: SettingProps) {
  const name = valueInWords(inForce(path) ?? "");
  return (
    <Field path={path}>
      <div class="row">
        <PictureButton path={path} name={name} />
        {get(path) && !isNeeded && (
          <button type="button" onClick={() => set(path, undefined)}>
            Remove
          </button>
        )}
      </div>
    </Field>
  );
}

/** Shows the picture chosen, and takes another by a click or a drop. */
export function PictureButton({ path, name }: { path: Path; name: string }) {
  const [isPicking, setPicking] = useState(false);
  const shapes = Object.keys(keyAt(path).choices);
  const pick = (picture: string) => {
    setPicking(false);
    set(path, picture);
  };
  return (
    <>
      <button
        type="button"
        class="picture-button grows"
        aria-haspopup="dialog"
        onClick={() => setPicking(true)}
        onDrop={onDropped(([file]) => attempt(async () => pick(await addFile(file, "picture"))))}
      >
        {name && <Picture name={name} isShape={shapes.includes(name)} />}
        <span class="grows">{name ? pictureInWords(name) : "No picture"}</span>
        <span class="link">{name ? "Change" : "Choose"}</span>
      </button>
      {isPicking && (
        <PicturePicker title={labelOf(path)} shapes={shapes} onPick={pick} onClose={() => setPicking(false)} />
      )}
    </>
  );
}

/** A picture or a word. Where one is needed, "Plain" is not offered. */
export function ShapeSetting({ path, isNeeded }: SettingProps) {
  const value = inForce(path);
  const picture = valueInWords((isMapping(value) ? value.file : value) ?? "none");
  const isInverted = isMapping(value) && Boolean(value.invert);
  const kind = formOfShape(value);
  return (
    <Field path={path} hasParts={kind === "word"}>
      <Segments
        choices={{
          ...(!isNeeded && { plain: "Plain" }),
          picture: "A picture",
          word: "A word",
          ...(get(["roster"]) && { name: "Each name" }),
        }}
        chosen={kind}
        onChoose={(form) => chooseShape(path, form)}
      />
      {kind === "word" && <TextSetting path={[...path, "text"]} label="The word" isNeeded isLong={false} />}
      {kind === "picture" && <PictureButton path={path} name={picture} />}
      {kind === "picture" && picture.includes(".") && (
        <label class="tick">
          <input
            type="checkbox"
            checked={isInverted}
            onChange={() => set(path, isInverted ? picture : { file: picture, invert: "yes" })}
          />
          {helpOf([...path, "invert"])}
        </label>
      )}
    </Field>
  );
}

export function MarkersSetting({ path }: SettingProps) {
  const isOwnPair = isMapping(get(path));
  const choose = (isOwn: boolean) =>
    switchTo(path, isOwn ? { start: "bee", finish: "sunflower" } : undefined, (value) => isMapping(value) === isOwn);
  return (
    <Field path={path} hasParts>
      <Segments
        choices={{ pair: "A ready pair", own: "Any two pictures" }}
        chosen={isOwnPair ? "own" : "pair"}
        onChoose={(choice) => choose(choice === "own")}
      />
      {isOwnPair ? (
        Object.keys(keyAt(path).keys).map((end) => <PictureSetting key={end} path={[...path, end]} isNeeded />)
      ) : (
        <Tiles path={path} />
      )}
    </Field>
  );
}
