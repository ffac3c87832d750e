import fc from "fast-check";
import { expect, test } from "vitest";
import { inOtherLayout } from "./keyboard.ts";
import { shorten } from "./tokens.ts";
import { isSlipOf } from "./typos.ts";
import { likeness, wordsOf } from "./words.ts";

const alike = (a, b) => likeness(wordsOf(a)[0], wordsOf(b)[0]);

test.each([
  ["Аптека", "аптеки"],
  ["ёлка", "ЕЛКИ"],
  ["рынок", "рынка"],
  ["рестораны", "ресторане"],
  ["автомобили", "автомобиль"],
  ["cafés", "cafe"],
  ["чайный", "чайный".normalize("NFD")],
])("%s and %s are forms of one word", (a, b) => {
  expect(alike(a, b)).toBe(1);
});

test.each([
  ["пятёрочка", "Pyaterochka"],
  ["пятерочка", "Pjatjorochka"],
  ["теремок", "Teremok"],
  ["ситилинк", "Citilink"],
  ["стоматолог", "стоматологическая"],
])("%s is like %s", (a, b) => {
  expect(alike(a, b)).toBeGreaterThan(0.5);
});

test.each([
  ["автомойка", "автомобиль"],
  ["бар", "барбершоп"],
  ["12345", "123456"],
])("%s is not like %s", (a, b) => {
  expect(alike(a, b)).toBe(0);
});

test("switching the layout twice gives the word back", () => {
  const word = fc.string({ unit: fc.constantFrom(..."абвгдежзийклмнопрстуфхцчшщъыьэюя"), minLength: 1 });
  fc.assert(
    fc.property(word, (text) => {
      expect(inOtherLayout(inOtherLayout(text))).toBe(text);
    }),
    { seed: 1 },
  );
});

test("a slip is a likely mistake, and not any change of one letter", () => {
  expect(["аптка", "апттека", "аптеак", "оптека"].map((typed) => isSlipOf(typed, "аптека"))).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(isSlipOf("castle", "cattle")).toBe(false);
});

test("shortened text fits, and never ends in half a character", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.integer({ min: 2, max: 12 }), (text, length) => {
      expect(shorten(text, length).length).toBeLessThanOrEqual(length);
      expect(() => encodeURIComponent(shorten(text, length))).not.toThrow();
    }),
    { seed: 1 },
  );
});
