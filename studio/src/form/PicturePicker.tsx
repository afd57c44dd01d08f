import { FileText, Upload } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { catalogue, sample } from "../catalogue";
import { attempt } from "../notice";
import { addFile, isOfKind, SUFFIXES } from "../project/files";
import { project } from "../project/state";
import { useAddress } from "../widgets/blobs";
import { Dialog } from "../widgets/Dialog";
import { onDropped } from "../widgets/dropping";
import { FileButton } from "../widgets/FileButton";
import { inWords } from "../words";
import { CARTOONS, OUR_OWN, useCartoon } from "./cartoons";

const SHOWN_AT_FIRST = 48;
const FIRST_ANIMAL = 0x1f400;

interface Props {
  title: string;
  /** Built-in shapes, offered before the drawings. */
  shapes?: string[];
  onPick(picture: string): void;
  onClose(): void;
}

export function PicturePicker({ title, shapes = [], onPick, onClose }: Props) {
  const [search, setSearch] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const word = search.toLowerCase().replace(/[-\s]/g, "");
  const matches = (name: string) => name.toLowerCase().replaceAll("-", "").includes(word);
  const own = Object.keys(project().files).filter((name) => isOfKind(name, "picture"));
  const drawings = drawingsThat(
    (name) => (matches(name) || catalogue.pictures[name] === word) && !shapes.includes(name),
  );
  const cartoons = CARTOONS.filter((name) => matches(name.replace(OUR_OWN, "")));
  const groups = {
    "Your pictures": own.filter(matches),
    Shapes: shapes.filter(matches),
    "Our characters and things": showsAll ? cartoons : cartoons.slice(0, SHOWN_AT_FIRST),
    "Line drawings": showsAll ? drawings : drawings.slice(0, SHOWN_AT_FIRST),
  };
  const receive = ([file]: [File, ...File[]]) => {
    onClose();
    attempt(async () => onPick(await addFile(file, "picture")));
  };
  return (
    <Dialog title={title} class="picker" onClose={onClose}>
      <div class="row">
        <input
          type="search"
          aria-label="Search the pictures"
          placeholder="Search: cat, rocket, tree…"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <FileButton suffixes={SUFFIXES.picture} onFiles={receive}>
          <Upload /> Add your own
        </FileButton>
      </div>
      <div class="scrolls" {...{ onDrop: onDropped(receive) }}>
        {Object.entries(groups)
          .filter(([, names]) => names.length)
          .map(([heading, names]) => (
            <section key={heading}>
              <h3>{heading}</h3>
              <div class="pictures">
                {names.map((name) => (
                  <button type="button" key={name} onClick={() => onPick(name)}>
                    <Picture name={name} isShape={heading === "Shapes"} />
                    {pictureInWords(name)}
                  </button>
                ))}
              </div>
            </section>
          ))}
        {Object.values(groups).flat().length === 0 && <p>No picture has that name. Try another word, in English.</p>}
        {!showsAll && Math.max(cartoons.length, drawings.length) > SHOWN_AT_FIRST && (
          <button type="button" onClick={() => setShowsAll(true)}>
            Show all {(cartoons.length + drawings.length).toLocaleString("en")}
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** Each drawing once, by its shortest name. The animals come first, and the signs and symbols last. */
function drawingsThat(fit: (name: string) => boolean): string[] {
  const longestFirst = Object.keys(catalogue.pictures).sort((one, other) => other.length - one.length);
  const names = new Map(longestFirst.filter(fit).map((name) => [catalogue.pictures[name]?.codePointAt(0) ?? 0, name]));
  const place = (code: number) => (code >= FIRST_ANIMAL ? code : 2 * FIRST_ANIMAL + FIRST_ANIMAL - code);
  return [...names].sort(([one], [other]) => place(one) - place(other)).map(([, name]) => name);
}

export function pictureInWords(name: string): string {
  return name.includes(".") ? name : inWords(name.replace(OUR_OWN, ""));
}

/** The address of one of the project's pictures, if it has one of that name. */
export function usePictureFile(name: string): string | undefined {
  const file = project().files[name];
  // An `img` runs no script of an SVG, but needs to be told that it is one.
  const typed = useMemo(() => (/\.svg$/i.test(name) ? file?.slice(0, file.size, "image/svg+xml") : file), [name, file]);
  return useAddress(typed);
}

/** A built-in shape, a built-in drawing, or one of the project's files. */
export function Picture({ name, isShape }: { name: string; isShape?: boolean | undefined }) {
  const cartoon = useAddress(useCartoon(name));
  const address = usePictureFile(name) ?? cartoon ?? (isShape ? sample("shape", name) : undefined);
  const drawing = catalogue.pictures[name] ?? (/^\p{Extended_Pictographic}/u.test(name) ? name : "");
  return (
    <span class="picture" aria-hidden="true">
      {/\.pdf$/i.test(name) ? <FileText /> : address ? <img src={address} alt="" /> : drawing}
    </span>
  );
}
