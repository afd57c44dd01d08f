import { keyAt } from "../catalogue";
import type { Path } from "../project/config";
import { get } from "../project/state";
import { documentShown } from "../views";
import { Fold } from "./Fold";
import { foldsOf } from "./groups";
import { PuzzleSetting } from "./PuzzleSetting";
import { Settings } from "./Setting";
import { hasCover } from "./shortForm";

const FIRST_OF_THE_COVER = ["design", "color", "blurb"];

/** All the settings of the book, or of one section, that its short form leaves out. */
export function Folds({ scope, inView }: { scope: Path; inView: string[] }) {
  const lacksPuzzle = !scope.length && !inView.includes("puzzle") && !get(["sections"]);
  return (
    <>
      {foldsOf(scope.length ? "section" : "book", inView).map(([title, names], place) => {
        const isCover = names.includes("isbn");
        return (
          <Fold
            key={title}
            title={isCover && inView.includes("cover") ? "More on the cover" : title}
            paths={[
              ...names.map((name) => [...scope, name]),
              ...(isCover ? coverParts(inView).map((part) => ["cover", part]) : []),
            ]}
            onOpen={() => (documentShown.value = isCover ? "cover" : "book")}
          >
            {place === 0 && lacksPuzzle && <PuzzleSetting scope={[]} inView={inView} />}
            <Settings scope={scope} names={names.filter((name) => name === "cover")} />
            {isCover && hasCover() && <Settings scope={["cover"]} names={coverParts(inView)} />}
            <Settings scope={scope} names={names.filter((name) => name !== "cover")} />
          </Fold>
        );
      })}
    </>
  );
}

function coverParts(inView: string[]): string[] {
  const all = new Set([...FIRST_OF_THE_COVER, ...Object.keys(keyAt(["cover"]).keys)]);
  return [...all].filter((part) => !inView.includes(`cover.${part}`));
}
