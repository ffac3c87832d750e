import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson, parseNested, stringifyJson } from "./json.ts";

test("Python's bare NaN is null, and the same word inside a string is left alone", () => {
  expect(parseJson('{"a": NaN, "b": -Infinity, "c": "a \\" NaN"}')).toEqual({ a: null, b: null, c: 'a " NaN' });
});

test("an integer past 2^53 keeps its digits, and other numbers stay numbers", () => {
  expect(parseJson("[9007199254740993, 9007199254740991, 0.12345678901234568]")).toEqual([
    "9007199254740993",
    9007199254740991,
    0.12345678901234568,
  ]);
});

test("mending a NaN changes no string beside it", () => {
  const texts = fc.string({ unit: fc.constantFrom(...'"\\ ,', "NaN", "1".repeat(20)) });
  const property = fc.property(texts, (text) => {
    expect(parseJson(`[${JSON.stringify(text)}, NaN]`)).toEqual([text, null]);
  });
  fc.assert(property, { seed: 1 });
});

test("an object is read from the text that pandas writes for it", () => {
  const text = String.raw`{'name': "Bean's\xa0bar", 'tags': ['a "b"', 'it\'s\n'], 'open': True, 'price': nan}`;
  expect(parseNested(text)).toEqual({ name: "Bean's\xa0bar", tags: ['a "b"', "it's\n"], open: true, price: null });
});

test("text that only starts with a bracket stays text", () => {
  expect(parseNested("[Closed] Corner shop")).toBe("[Closed] Corner shop");
});

test("a BigInt is written without losing digits", () => {
  expect(stringifyJson({ small: 5n, large: 2n ** 60n })).toBe('{"small":5,"large":"1152921504606846976"}');
});
