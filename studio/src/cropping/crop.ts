/** The part of a photograph that is used: its left, top, right and bottom edges, as shares of the whole. */
import { isMapping, type Value } from "../project/config";

export type Crop = [left: number, top: number, right: number, bottom: number];
/** Which edges a handle moves. One that moves them all moves the frame. */
export type Edges = [left: boolean, top: boolean, right: boolean, bottom: boolean];

export const WHOLE: Crop = [0, 0, 1, 1];
/** More than the least that mazepress takes, so that rounding cannot go below that. */
const LEAST_SIDE = 0.05;

const within = (least: number, value: number, most: number) => Math.min(most, Math.max(least, value));

/** A crop that mazepress would refuse counts as none, so that cropping anew mends it. */
export function cropOf(photo: Value): Crop {
  const given = isMapping(photo) && Array.isArray(photo.crop) ? photo.crop.map(String) : [];
  const crop = given.map((edge) => Number.parseFloat(edge.replace(",", ".")) / (edge.endsWith("%") ? 100 : 1)) as Crop;
  const isSound = crop.length === 4 && crop.every((edge) => edge >= 0 && edge <= 1);
  return isSound && crop[0] < crop[2] && crop[1] < crop[3] ? crop : WHOLE;
}

export function cropped(file: string, crop: Crop): Value {
  const edges = crop.map((edge) => String(Math.round(edge * 1000) / 1000));
  return edges.join() === WHOLE.join() ? file : { file, crop: edges };
}

/** No edge leaves the picture, or comes too near to the one opposite. */
export function moved(crop: Crop, edges: Edges, across: number, down: number): Crop {
  const [left, right] = movedAlong(crop[0], crop[2], edges[0], edges[2], across);
  const [top, bottom] = movedAlong(crop[1], crop[3], edges[1], edges[3], down);
  return [left, top, right, bottom];
}

function movedAlong(low: number, high: number, movesLow: boolean, movesHigh: boolean, by: number): [number, number] {
  if (movesLow && movesHigh) {
    const shift = within(-low, by, 1 - high);
    return [low + shift, high + shift];
  }
  return [
    movesLow ? Math.max(0, Math.min(low + by, high - LEAST_SIDE)) : low,
    movesHigh ? Math.min(1, Math.max(high + by, low + LEAST_SIDE)) : high,
  ];
}

/** Larger or smaller about its middle, in the same proportions. */
export function scaled([left, top, right, bottom]: Crop, factor: number): Crop {
  const [width, height] = [right - left, bottom - top];
  const allowed = within(LEAST_SIDE / Math.min(width, height), factor, 1 / Math.max(width, height));
  const x = within(0, (left + right - width * allowed) / 2, 1 - width * allowed);
  const y = within(0, (top + bottom - height * allowed) / 2, 1 - height * allowed);
  return [x, y, x + width * allowed, y + height * allowed];
}
