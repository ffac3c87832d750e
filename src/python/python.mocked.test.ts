import { expect, test, vi } from "vitest";
import { contextWith, run } from "../agent/context.fixture.ts";
import { PYTHON_COMMANDS } from "./commands.ts";
import { lackOf } from "./lacks.ts";
import { rowsIn } from "./script.ts";

vi.mock("./sandbox.ts", async (original) => ({ ...(await original()), BUBBLEWRAP: "/missing/bwrap" }));

const linux = { platform: "linux", arch: "x64", has: () => true, probe: async () => undefined };

test.each([
  ["macOS", { platform: "darwin" }, /no sandbox for Python on macOS.*Use Linux/],
  ["Windows", { platform: "win32" }, /on Windows.*WSL 2/],
  ["another processor", { arch: "riscv64" }, /riscv64/],
  ["no bubblewrap", { has: (path) => !path.endsWith("bwrap") }, /apt install bubblewrap/],
  ["no Python", { has: (path) => !path.endsWith("python3") }, /apt install python3/],
  ["an old bubblewrap", { probe: async () => "bwrap: Unknown option --size" }, /0\.8 or later/],
  ["no user namespaces", { probe: async () => "bwrap: setting up uid map: Permission denied" }, /Ubuntu 24\.04/],
])("a system with %s is told why Python cannot run", async (_, system, reason) => {
  expect(await lackOf({ ...linux, ...system })).toMatch(reason);
});

test("without a sandbox the command refuses to run, for the reason that it gave", async () => {
  const [python] = PYTHON_COMMANDS;
  const lack = await python.lacks(contextWith());
  expect(lack).toMatch(/sandbox/);
  await expect(run(python, { code: "1" }, contextWith())).rejects.toThrow(lack);
});

test("a JSON array of objects becomes the rows, and anything else a row a line", () => {
  expect(rowsIn('[{"a": 1},\n{"a": 0.30000000000000004}]\n')).toEqual([{ a: 1 }, { a: 0.1 + 0.2 }]);
  expect(rowsIn("one\n\n  two\n")).toEqual([{ text: "one" }, { text: "  two" }]);
  for (const text of ["[]", "[1, 2]", "[null]", '{"a": 1}']) expect(rowsIn(text)).toEqual([{ text }]);
});

test("a long integer is never rounded", () => {
  const text = '[{"id": 12345678901234567891}]';
  expect(rowsIn(text)).toEqual([{ text }]);
});
