import { catalogue } from "../catalogue";
import { config } from "../project/state";
import { documentShown, editor } from "../views";
import { CoupleSetting } from "./CoupleSetting";
import { Fold } from "./Fold";
import { Folds } from "./Folds";
import { OwnFiles } from "./OwnFiles";
import { PaletteSetting } from "./PaletteSetting";
import { PuzzleSetting } from "./PuzzleSetting";
import { Sections } from "./Sections";
import { Setting } from "./Setting";
import { shortForm } from "./shortForm";
import { TableSetting } from "./TableSetting";

/** These offer less than their keys can hold, so the folds keep the full controls. */
const FOR_ONE_JOB: Record<string, typeof Setting> = {
  colors: PaletteSetting,
  "follow.multiples": TableSetting,
  starts: CoupleSetting,
};

export function Form() {
  if (!config.value) {
    return (
      <div class="form">
        <p class="note">The form cannot show the settings while their text has a mistake.</p>
        <button type="button" onClick={() => (editor.value = "yaml")}>
          Go to the text
        </button>
      </div>
    );
  }
  const groups = shortForm();
  return (
    <div class="form">
      {groups.map(([heading, names]) => (
        <div class="fields" key={heading} {...{ onFocusIn: () => heading && showPagesOf(names) }}>
          {heading && <h2 class="group-heading">{heading}</h2>}
          {names.map((name) => (
            <ShortSetting key={name} name={name} />
          ))}
        </div>
      ))}
      <div>
        <Folds scope={[]} inView={groups.flatMap(([, names]) => names).filter((name) => !FOR_ONE_JOB[name])} />
        <Fold title="Your pictures and fonts" paths={[]}>
          <OwnFiles />
        </Fold>
      </div>
    </div>
  );
}

/** The cover comes into view while it is being changed, so that nothing reaches it unseen. */
function showPagesOf(names: string[]): void {
  documentShown.value = names.includes("cover") ? "cover" : "book";
}

function ShortSetting({ name }: { name: string }) {
  const path = name.split(".");
  if (name === "sections") return <Sections />;
  if (name === "puzzle") return <PuzzleSetting scope={[]} />;
  const Control = FOR_ONE_JOB[name] ?? Setting;
  return <Control path={path} isNeeded={name in catalogue.kinds} />;
}
