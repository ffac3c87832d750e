import { expect, test } from "vitest";
import { inOsmSyntax } from "./hours-syntax.ts";

test.each([
  ["пн-вт 9-18, обед 13:00-14:00", "Mo 09:00-13:00,14:00-18:00, Tu 09:00-13:00,14:00-18:00"],
  ["Sat 5-11pm; Sunday: Closed", "Sa 17:00-23:00"],
  ["9 a.m. to 5 p.m. Friday", "Fr 09:00-17:00"],
  ["weekends 6pm – midnight", "Sa 18:00-24:00, Su 18:00-24:00"],
  ["Fri 22:00–04:00", "Fr 22:00-28:00"],
  ["Mo-Fr 09:00-18:00; PH off", "Mo-Fr 09:00-18:00; PH off"],
  ["Mo-Fr", undefined],
  ["by appointment", undefined],
])("«%s» is %s", (text, rules) => {
  expect(inOsmSyntax(text)).toBe(rules);
});
