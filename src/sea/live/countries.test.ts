import { expect, test } from "vitest";
import { countryNamesOf } from "./countries.ts";

test.each([
  ["Norwegian Exclusive Economic Zone", null, ["NOR", "Norway", "Норвегия"]],
  ["Dutch Exclusive Economic Zone", "NLD", ["NLD", "Netherlands", "Нидерланды"]],
  ["Joint regime area", null, []],
])("%s is known by its country's names", (zone, iso3, names) => {
  expect(countryNamesOf(zone, iso3)).toEqual(names);
});
