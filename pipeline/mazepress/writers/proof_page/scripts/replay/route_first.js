// The making of the mazes whose route is laid first, and the rest around it.

/** @import { Pair } from "../grid.js" */
/** @import { Plan } from "../plan.js" */
/** @import { Chapter } from "./scene.js" */
import { ALL_WALLS } from "./carving.js";
import { CARVING_KEY } from "./methods.js";

/**
 * @typedef {object} Design
 * @property {string} route How the route came to be.
 * @property {{name: string, title: string, explanation: string, say: string}} rest
 */

const WRONG_TURNS = { name: "Wrong turns", title: "Growing the wrong turns" };

/** @type {Record<string, Design>} */
export const DESIGNS = {
  designed: {
    route:
      "A backtracker carved a whole maze, and only its route was kept, with any bridges. The start and the finish " +
      "are chosen again at the end, so the answer may differ from this route.",
    rest: {
      ...WRONG_TURNS,
      explanation:
        "A wrong turn sets out every few steps along the route. Then they all tunnel on, depth first, a step each " +
        "in turn, until no room is left. Last, any pockets are filled.",
      say: "A wrong turn tunnels on into a new cell.",
    },
  },
  hidden: {
    route: "The route was laid so that it winds through all of a picture. Shading it in brings the picture out.",
    rest: {
      name: "The rest",
      title: "Hiding the picture",
      explanation:
        "Wrong turns filled the rest, and their walls were then shuffled until they looked like the picture's. The " +
        "replay opens the passages that were left after the shuffle.",
      say: "A passage opens around the route.",
    },
  },
  follow: {
    route:
      "The route comes first, taken from a maze that a backtracker carved. It will be the only way on which every " +
      "step obeys the rule.",
    rest: {
      ...WRONG_TURNS,
      explanation: "Wrong turns fill all the room that the route has left.",
      say: "A wrong turn reaches a new cell.",
    },
  },
};

/** @type {(plan: Plan, design: Design, passages: Pair[]) => Chapter[]} */
export function routeFirstChapters(plan, { route, rest }, passages) {
  const length = laidLength(plan, passages);
  const key = { ...CARVING_KEY, held: "The route, as laid" };
  const laying = {
    name: "Lay the route",
    title: "Laying the route",
    explanation: route,
    key,
    setting: ALL_WALLS,
    steps: passages
      .slice(0, length)
      .map((pair) => ({ say: "The route is laid, cell by cell.", open: [pair], head: pair[1], paint: { held: pair } })),
  };
  const steps = passages.slice(length).map((pair) => ({ say: rest.say, open: [pair], head: pair[1] }));
  return [laying, { ...rest, key, setting: { say: "The route is laid. The rest is built around it." }, steps }];
}

/**
 * How many of the first passages are the route.
 * @type {(plan: Plan, passages: Pair[]) => number}
 */
function laidLength(plan, passages) {
  if (plan.algorithm !== "designed") return plan.route.length - 1;
  const firstTurn = passages.findIndex(([from], index) => index > 0 && from !== passages[index - 1][1]);
  return firstTurn < 0 ? passages.length : firstTurn;
}
