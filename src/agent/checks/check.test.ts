import { expect, test } from "vitest";
import { faultsIn } from "./check.ts";
import { numbered } from "./sources.ts";

const result = (handle, rows, more = {}) => ({
  handle,
  rows,
  count: rows.length,
  summary: "did it",
  about: {},
  notes: [],
  complete: true,
  ...more,
});
const RESULTS = {
  r1: result("r1", [
    {
      text: "Rent: 1 234,567 ₽, or 0.25 of income, from 2026-03-01 at 21:30. Twenty-three flats.",
      url: "https://www.example.com/a_(b)/",
    },
    { total: 1_620_000, change: -17.46 },
  ]),
  r2: result(
    "r2",
    Array.from({ length: 1000 }, (_, at) => ({ id: 5000 + at })),
  ),
};
const lookup = (handle) => RESULTS[handle];
const faults = (answer, grounded = true) =>
  faultsIn(answer, { handles: ["r1", "r2"], lookup, shown: () => 5, given: ["Over 36 months?"], grounded });

test.each([
  "1,234.57 [r1:1]",
  "1235 or 1 234,6 [r1]",
  "25% of income [r1:1]",
  "From 1 March 2026, 01.03.2026, at 21:30 [r1:1]",
  "1.6 million, 1,62 млн, 1620 тыс. or 1 620 000, down 17.5 [r1:2]",
  "23 flats, двадцать три квартиры [r1:1-2]",
  "1000 rows, the first 5000 [r2] and later 5900 [r2:901]",
  "About 1,200, or $1.62M [r1, page 1] (r1:2)",
  "1. Over 36 months\n2) one of them",
  "See https://example.com/a_(b). [R1:1, r2:3,4]",
])("%j is grounded", (answer) => expect(faults(answer)).toEqual([]));

test.each([
  ["1,234.57 with no citation", "1,234.57"],
  ["1,234.57 [r2]", "1,234.57"],
  ["1,234.59 [r1]", "1,234.59"],
  ["1.7 million [r1]", "1.7 million"],
  ["23 thousand [r1]", "23 thousand"],
  ["23,000 [r1]", "23,000"],
  ["2 023 [r1]", "2 023"],
  ["exactly 1,200 [r1]", "1,200"],
  ["a billion, или миллиард [r1]", "1 billion; 1 миллиард"],
  ["Seven flats [r1]", "7"],
  ["сорок две квартиры [r1]", "42"],
  ["5900, which the model never saw [r2]", "5900"],
  ["`999` [r1]", "999"],
])("%j is not", (answer, figure) =>
  expect(faults(answer)).toEqual([`Figures that are in no cited result: ${figure}.`]),
);

test.each(["[r3]", "[r1:3]", "[r1:0]", "[1]", "[^2]", "【r1 top】", "[1, 2]", "[Source: r9]", "(r9:4)"])(
  "%s points nowhere",
  (citation) => {
    expect(faults(`So it is ${citation}.`, false)).toEqual([expect.stringContaining(citation)]);
  },
);

test("code cites nothing, and figures are free where grounding is not demanded", () => {
  expect(faults("In 1969, sys.argv[1], `rows[1]` and\n```sh\ncurl http://localhost/[r9]\n```", false)).toEqual([]);
});

test("a link that was never read is caught", () => {
  expect(faults("[The page](https://example.com/b)", false)).toEqual([
    expect.stringContaining("https://example.com/b."),
  ]);
});

test("sources are numbered as they first appear, each once", () => {
  const { text, sources } = numbered("A [r2:1, r2:2]. B [r1:1][r2].", lookup, (handle) => `${handle}.json`);
  expect(text).toBe("A [1]. B [2][1].");
  expect(sources).toMatchObject([
    { title: "Did it", rows: [1, 2], path: "r2.json" },
    { url: "https://www.example.com/a_(b)/" },
  ]);
});
