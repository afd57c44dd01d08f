import { expect, test } from "vitest";
import { type Crop, cropOf, cropped, moved, scaled, WHOLE } from "../src/cropping/crop";

const MIDDLE: Crop = [0.25, 0.25, 0.75, 0.75];
const edgesOf = (crop: Crop) => cropOf(cropped("a.jpg", crop));

test("a crop is read as shares or as percentages, and one that makes no sense counts as none", () => {
  expect(cropOf({ file: "a.jpg", crop: ["25%", "0.25", "75 %", ".75"] })).toEqual(MIDDLE);
  for (const crop of [["0", "0", "1"], ["0", "0", "640", "480"], ["0.5", "0", "0.2", "1"], "face"]) {
    expect(cropOf({ file: "a.jpg", crop })).toEqual(WHOLE);
  }
});

test("it is written without float noise, and the whole picture as its name alone", () => {
  expect(cropped("a.jpg", [-1e-17, 0.1 + 0.2, 2 / 3, 1])).toEqual({ file: "a.jpg", crop: ["0", "0.3", "0.667", "1"] });
  expect(cropped("a.jpg", [0, 0, 0.9999, 1])).toBe("a.jpg");
});

test("the frame stays on the picture and never closes", () => {
  expect(edgesOf(moved(MIDDLE, [true, true, true, true], 9, -9))).toEqual([0.5, 0, 1, 0.5]);
  expect(edgesOf(moved(MIDDLE, [true, true, false, false], 9, -9))).toEqual([0.7, 0, 0.75, 0.75]);
  expect(edgesOf(scaled([0.5, 0, 1, 0.25], 9))).toEqual([0, 0, 1, 0.5]);
  expect(edgesOf(scaled(MIDDLE, 0))).toEqual([0.475, 0.475, 0.525, 0.525]);
});
