/** Picks the control for a key. A key that is not named here gets one by its type, so a new key needs no code. */
import type { FunctionComponent } from "preact";
import { keyAt, sample } from "../catalogue";
import { PhotoSetting } from "../cropping/PhotoSetting";
import { isMapping, type Path } from "../project/config";
import { get } from "../project/state";
import { AddedPagesSetting } from "./AddedPagesSetting";
import { AgesSetting } from "./AgesSetting";
import { AvoidSetting } from "./AvoidSetting";
import { ColourSetting } from "./ColourSetting";
import { sectionCounts } from "./counts";
import { DifficultySetting } from "./DifficultySetting";
import { Field } from "./Field";
import { FileSetting } from "./FileSetting";
import { Fold } from "./Fold";
import { InkSetting } from "./InkSetting";
import { labelOf } from "./labels";
import { PageSetting } from "./PageSetting";
import { MarkersSetting, PictureSetting, ShapeSetting } from "./pictures";
import { ChoiceSetting, FlagSetting, LinesSetting, TextSetting, TicksSetting, UnusableSetting } from "./plain";
import { RosterSetting } from "./RosterSetting";
import { TurnsSetting, WordOrPartsSetting } from "./several";
import { TilesSetting } from "./Tiles";
import { TotalSetting } from "./TotalSetting";
import { VariantMenu } from "./VariantMenu";
import { nameAt, type SettingProps } from "./values";
import { partsOfVariant, variantAt } from "./variants";
import { WordsSetting } from "./WordsSetting";

type Control = FunctionComponent<SettingProps>;

/** These can show any value that their key takes. */
const OWN_CONTROLS: Record<string, Control> = {
  avoid: AvoidSetting,
  back_pages: AddedPagesSetting,
  collect: WordsSetting,
  cover: FlagSetting,
  formats: TicksSetting,
  front_pages: AddedPagesSetting,
  photo: PhotoSetting,
  roster: RosterSetting,
};
/** These can show a mapping too, but no list. */
const FOR_MAPPINGS: Record<string, Control> = { font: FontsSetting, markers: MarkersSetting };
const FOR_WORDS: Record<string, Control> = {
  ages: AgesSetting,
  difficulty: DifficultySetting,
  ink: InkSetting,
  page: PageSetting,
};
const BY_TYPE: Record<string, Control> = {
  choice: ChoiceSetting,
  file: FileSetting,
  flag: FlagSetting,
  // A single word in place of a group names its picture.
  group: PictureSetting,
  picture: PictureSetting,
};

export function Setting({ path, isNeeded }: SettingProps) {
  const Control = controlFor(path);
  return <Control path={path} isNeeded={isNeeded} />;
}

export function Settings({ scope, names }: { scope: Path; names: string[] }) {
  return (
    <>
      {names.map((name) => (
        <Setting key={name} path={[...scope, name]} />
      ))}
    </>
  );
}

function controlFor(path: Path): Control {
  const [name, key, value] = [nameAt(path), keyAt(path), get(path)];
  const isLabel = path[0] === "labels" && path.length > 1;
  if (isLabel) return TextSetting;
  if (OWN_CONTROLS[name]) return OWN_CONTROLS[name];
  if (key.control === "group") return typeof value === "string" && key.keys.picture ? WordOrParts : GroupSetting;
  if (Object.keys(key.variants).length && !Array.isArray(value)) return VariantSetting;
  if (key.control === "list" || (key.control === "text" && key.takesList)) return LinesSetting;
  if (Array.isArray(value)) return key.takesList ? TurnsSetting : UnusableSetting;
  if (key.control === "shape") return ShapeSetting;
  if (FOR_MAPPINGS[name] && isMapping(value)) return FOR_MAPPINGS[name];
  if (!FOR_MAPPINGS[name] && Object.keys(key.keys).length) return WordOrParts;
  return isMapping(value) ? UnusableSetting : controlForAWord(path);
}

function controlForAWord(path: Path): Control {
  const [name, key] = [nameAt(path), keyAt(path)];
  if (path.join() === "title") return BookTitle;
  if (path.join() === "count" && sectionCounts().length) return TotalSetting;
  const named = FOR_MAPPINGS[name] ?? FOR_WORDS[name];
  if (named) return named;
  if ("navy" in key.choices) return ColourSetting;
  if (Object.keys(key.choices).some((choice) => sample(name, choice))) return TilesSetting;
  return BY_TYPE[key.control] ?? TextSetting;
}

function WordOrParts({ path, isNeeded }: SettingProps) {
  const Word = controlForAWord(path);
  return (
    <WordOrPartsSetting path={path} parts={<Settings scope={path} names={Object.keys(keyAt(path).keys)} />}>
      <Word path={path} isNeeded={isNeeded} />
    </WordOrPartsSetting>
  );
}

function BookTitle({ path }: SettingProps) {
  return <TextSetting path={path} isNeeded />;
}

function FontsSetting({ path }: SettingProps) {
  return (
    <Field path={path} hasParts>
      <div class="fields">
        <Settings scope={path} names={Object.keys(keyAt(path).keys)} />
      </div>
    </Field>
  );
}

function VariantSetting({ path, isNeeded }: SettingProps) {
  const parts = partsOfVariant(path);
  return (
    <>
      <VariantMenu path={path} isNeeded={isNeeded} hasParts={parts.length > 0} />
      {parts.map((name) => {
        const part = [...path, name];
        const { control, takesList } = keyAt(part);
        const Control = control === "choice" && takesList ? TicksSetting : Setting;
        return <Control key={name} path={part} isNeeded={name === variantAt(path)} />;
      })}
    </>
  );
}

function GroupSetting({ path }: SettingProps) {
  return (
    <Fold title={labelOf(path)} paths={[path]}>
      <Settings scope={path} names={Object.keys(keyAt(path).keys)} />
    </Fold>
  );
}
