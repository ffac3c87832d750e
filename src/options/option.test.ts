import { Command } from "commander";
import { expect, test } from "vitest";
import { z } from "zod";
import { addFlags } from "../cli/flags.ts";
import { flagged } from "../cli/settings.ts";
import { checked, option } from "./option.ts";
import { listOf, text, toggle, wholeNumber } from "./values.ts";

const group = z.object({
  maxDepth: option(wholeNumber(0, 9).default(3), { takes: "<n>", help: "how deep", off: "stay at the top" }),
  verbose: option(toggle, { help: "say more" }),
  tags: option(listOf(text), { flag: "tag", takes: "<tags>", help: "only these", isRepeatable: true }),
});
const typed = (...args) =>
  flagged(group, addFlags(new Command(), "Options:", group).parse(args, { from: "user" }).opts());

test("one declaration gives an option's flag, its help and its value", () => {
  expect(addFlags(new Command(), "Options:", group).helpInformation()).toMatch(
    /--max-depth <n> +how deep \(default: 3\)/,
  );
  expect(typed("--max-depth", "5", "--verbose", "--tag", "a, b", "--tag", "c")).toEqual({
    maxDepth: 5,
    verbose: true,
    tags: ["a", "b", "c"],
  });
  expect(typed("--no-max-depth")).toEqual({ maxDepth: 0 });
});

test("checking fills in the defaults, drops what is not declared, and names the flag of a wrong value", () => {
  expect(checked(group, { onProgress() {}, verbose: null })).toEqual({ maxDepth: 3 });
  expect(() => checked(group, { maxDepth: 1.5 })).toThrow("--max-depth must be a whole number from 0 to 9.");
  expect(() => typed("--max-depth", "deep")).toThrow("--max-depth must be a whole number from 0 to 9.");
});
