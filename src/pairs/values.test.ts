import { expect, test } from "vitest";
import { idOf, plainCount, plainNumber, rawLabel, scalarText } from "./values.ts";

test.each([1234, 1234n, "1234.0", " 1234 ", "1,234", "1\xa0234", "1.234E+3"])("the id %o is 1234", (value) => {
  expect(idOf(value)).toBe("1234");
});

test.each(["007", "12e345", "1.10", "9007199254740993"])("the id %j stays as it is", (value) => {
  expect(idOf(value)).toBe(value);
});

test.each(["1,46929E+11", "1.2345678901234568e+16", 2 ** 60])("the id %j is known to be rounded", (value) => {
  expect(idOf(value)).toBeUndefined();
});

test.each([null, undefined, Number.NaN, " ", "NaN", "None", "#N/A"])("%o is no text, no id and no label", (value) => {
  expect([scalarText(value), idOf(value), rawLabel(value)]).toEqual(["", null, null]);
});

test("a label is left for its scale to read", () => {
  expect([0, false, " 0,1", "E", 2n].map(rawLabel)).toEqual([0, false, "0,1", "E", 2]);
});

test("text is the same whatever saved it", () => {
  expect(scalarText(`\x1b[32m${"Ёж\xa0и\r\nчай".normalize("NFD")}\x1b[0m\0 `)).toBe("Ёж и\nчай");
});

test("a comma is a decimal mark or a thousands mark only where it can be nothing else", () => {
  expect(["4,5", "4.5E+00", "4.0", "1,234"].map(plainNumber)).toEqual(["4.5", "4.5", "4", "1,234"]);
  expect(["12.0", "1,234"].map(plainCount)).toEqual(["12", "1234"]);
});
