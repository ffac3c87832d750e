import fc from "fast-check";
import { expect, test } from "vitest";
import { guardFormula, unguardFormula } from "./formula.ts";

test.each(["=1+1", "+7 900", "-1+1", "@SUM(A1)", "\tx", "\rx", " =1"])("%j cannot become a formula", (text) => {
  expect(guardFormula(text)).toBe(`'${text}`);
});

test.each(["-5", "-0,5", "-1.5e3", "a=b", "'tis"])("%j needs no guard", (text) => {
  expect(guardFormula(text)).toBe(text);
});

test("unguarding gives back exactly what was guarded", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."'=-+@ \t1a") });
  fc.assert(
    fc.property(texts, (text) => unguardFormula(guardFormula(text)) === text),
    { seed: 1 },
  );
});
