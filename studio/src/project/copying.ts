/** A second project like one that exists. */
import { freshId, type Project, titleOf } from "./project";

/** It has the same mazes, and a title that none of the `others` has. */
export function copyOf(original: Project, others: Project[]): Project {
  const taken = new Set([original, ...others].map(titleOf));
  const stem = titleOf(original).replace(/ \(copy( \d+)?\)$/, "");
  let ownTitle = `${stem} (copy)`;
  for (let number = 2; taken.has(ownTitle); number++) ownTitle = `${stem} (copy ${number})`;
  const own = { id: freshId(), name: null, ownTitle, volumeBefore: "", isSecondVersion: false, edited: Date.now() };
  return { ...original, ...own };
}
