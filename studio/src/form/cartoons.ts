/** Our own drawings. Python holds them already, so it draws them, and the site needs no second copy. */
import { useEffect, useState } from "preact/hooks";
import { catalogue } from "../catalogue";
import { run } from "../engine/engine";
import { svgBlob } from "../widgets/blobs";
import { isInColour } from "./values";

export const OUR_OWN = /^toon-/;

const isSecondPose = (name: string) => name.endsWith("-cheering");
const isCharacter = (name: string) => catalogue.cartoons.includes(`${name}-cheering`);

/** The characters first, then the things, and last the characters' second poses. */
export const CARTOONS = [
  ...catalogue.cartoons.filter(isCharacter),
  ...catalogue.cartoons.filter((name) => !isCharacter(name) && !isSecondPose(name)),
  ...catalogue.cartoons.filter(isSecondPose),
];

/** In the book's ink. Undefined while it is being drawn, and for any other picture's name. */
export function useCartoon(name: string): Blob | undefined {
  const [drawing, setDrawing] = useState<Blob>();
  const inColour = isInColour();
  useEffect(() => {
    setDrawing(undefined);
    if (!catalogue.cartoons.includes(name)) return;
    const stopper = new AbortController();
    run("cartoon", [name, inColour], { signal: stopper.signal }).then((outcome) => {
      if ("value" in outcome && !stopper.signal.aborted) setDrawing(svgBlob(outcome.value));
    });
    return () => stopper.abort();
  }, [name, inColour]);
  return drawing;
}
