import { expect, test } from "vitest";
import { textOfPieces } from "./layout.ts";

test("a figure stays under its own heading when the cell beside it is empty", () => {
  const at = (text, x, y) => ({ text, x, y, width: 5 * text.length, size: 10 });
  const header = [at("Fee", 0, 0), at("Monthly", 100, 0), at("One-off", 142, 0)];
  const body = [at("Service", 0, 20), at("8,500", 110, 20), at("Signing", 0, 40), at("60,000", 147, 40)];
  expect(textOfPieces([...header, ...body])).toBe("Fee | Monthly | One-off\nService | 8,500 | \nSigning | | 60,000");
});
