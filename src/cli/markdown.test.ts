import { expect, test } from "vitest";
import { terminalLines } from "./markdown.ts";

test("a terminal gets wrapped lines, aligned tables and no marks, and code as it is", () => {
  const markdown =
    "# Rent\n\n- **B** is *much* cheaper over `three` years\n\n| Lease | Total |\n|---|--:|\n| A | 2 * 3 |\n\n```py\na**b**c\n```\nEnd";
  expect(terminalLines(markdown, { isTTY: true, columns: 24 })).toEqual([
    ...["Rent", "", "- B is much cheaper", "  over three years", ""],
    ...["  Lease  Total", "  A      2 * 3", "", "    a**b**c", "End"],
  ]);
});
