/** The number of mazes in a book whose sections each have their own. */
import { isMapping, withValue } from "../project/config";
import { change, get, project } from "../project/state";
import { inForce } from "./values";

/** Empty for a book with no sections. */
export function sectionCounts(): number[] {
  const sections = get(["sections"]);
  if (!Array.isArray(sections) || !sections.every(isMapping)) return [];
  return sections.map((_, place) => Number(inForce(["sections", place, "count"])) || 1);
}

export function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** Whole numbers that add up to `total`, as near to the proportions of `weights` as can be, and none below 1. */
export function sharedOut(total: number, weights: number[]): number[] {
  const fair = weights.map((weight) => (weight * total) / sum(weights));
  const shares = fair.map((share) => Math.max(1, Math.floor(share)));
  for (let missing = total - sum(shares); missing !== 0; missing -= Math.sign(missing)) {
    const step = Math.sign(missing);
    const claims = shares.map((share, place) =>
      share + step < 1 ? -Infinity : step * ((fair[place] as number) - share),
    );
    const place = claims.indexOf(Math.max(...claims));
    shares[place] = (shares[place] as number) + step;
  }
  return shares;
}

/** `total` is at least the number of sections. */
export function setTotal(total: number, weights: number[]): void {
  const config = sharedOut(total, weights).reduce(
    (text, count, place) => withValue(text, ["sections", place, "count"], String(count)),
    project().config,
  );
  change({ config }, "count");
}
