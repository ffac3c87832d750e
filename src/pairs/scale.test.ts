import { expect, test } from "vitest";
import { DEFAULT_SCALE, gradeOf, likeliestScale, parseScale, showScale } from "./scale.ts";

test.each([
  ["0,0.1,1", "0,0.1,1"],
  ["binary", "0,1"],
  ["0–3", "0,1,2,3"],
  ["1-5", "1,2,3,4,5"],
  ["2, 1, 0", "0,1,2"],
  ["E,S,C,I", "I,C,S,E"],
  ["bad,fair,good", "bad,fair,good"],
  ["3=worst,1=best", "3,1"],
])("the scale %s runs %s", (given, order) => {
  expect(showScale(parseScale(given))).toBe(order);
});

test.each(["1", "0,0,1", "0,,1", "", "0-99"])('the scale "%s" is refused with the mend', (given) => {
  expect(() => parseScale(given)).toThrow(/--scale 0,0.1,1/);
});

test("labels are read as files write them", () => {
  const written = ["0,1", " 1.0 ", Math.fround(0.1), true, "Нет", "0.5", "", "1,0,0"];
  expect(written.map((raw) => gradeOf(DEFAULT_SCALE, raw))).toEqual([1, 2, 1, 2, 0, undefined, undefined, undefined]);
});

test("the scale is told from the labels, and one slip does not change it", () => {
  expect(showScale(likeliestScale([0, 1, 3]))).toBe("0,1,2,3");
  expect(showScale(likeliestScale(["E", "i", "Substitute"]))).toBe("I,C,S,E");
  expect(showScale(likeliestScale([...Array(30).fill([0, 1]).flat(), 2]))).toBe("0,0.1,1");
});
