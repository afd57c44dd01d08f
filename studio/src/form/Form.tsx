import { catalogue } from "../catalogue";
import { PRODUCTS } from "../home/products";
import { config, get, project } from "../project/state";
import { editor } from "../views";
import { Fold } from "./Fold";
import { Folds } from "./Folds";
import { OwnFiles } from "./OwnFiles";
import { PuzzleSetting } from "./PuzzleSetting";
import { Sections } from "./Sections";
import { Setting } from "./Setting";

/** In a book with sections, each section says these for itself. */
const LEFT_TO_SECTIONS = ["count", "difficulty", "puzzle"];

export function Form() {
  if (!config.value) {
    return (
      <div class="form">
        <p class="note">The form cannot show the settings while the YAML has a mistake.</p>
        <button type="button" onClick={() => (editor.value = "yaml")}>
          Go to the YAML
        </button>
      </div>
    );
  }
  const own = PRODUCTS[project().product]?.settings ?? [];
  const short = get(["sections"]) ? own.filter((name) => !LEFT_TO_SECTIONS.includes(name)) : own;
  // What a file or the YAML brings is shown too.
  const hasKind = Object.keys(catalogue.kinds).some((kind) => get([kind]));
  const brought = [...(hasKind ? ["puzzle"] : []), ...["roster", "sections"].filter((name) => get([name]))];
  const inView = [...new Set([...short, ...brought])];
  return (
    <div class="form">
      <div class="fields">
        {inView.map((name) => {
          if (name === "sections") return <Sections key={name} />;
          return name === "puzzle" ? <PuzzleSetting key={name} scope={[]} /> : <Setting key={name} path={[name]} />;
        })}
      </div>
      <div>
        <Folds scope={[]} inView={inView} />
        <Fold title="Your pictures and fonts" paths={[]}>
          <OwnFiles />
        </Fold>
      </div>
    </div>
  );
}
