#!/usr/bin/env node
import { constants } from "node:os";
import { setFlagsFromString } from "node:v8";
import { CommanderError } from "commander";
import { InputError, LotsmanError, messageOf } from "../errors.ts";
import { EXIT } from "./exit.ts";
import { printable, printJson } from "./print.ts";
import { programFor } from "./program.ts";

const program = await programFor(process.argv.slice(2));

// With memory to spare, V8 lets garbage grow to three times what is in use before it collects any.
setFlagsFromString("--heap-growing-percent=60");

// A reader such as `head` may leave early, and that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// Leaving by process.exit lets half-written files be removed; the signal's own way would skip that.
for (const signal of ["SIGINT", "SIGTERM"] as const)
  process.once(signal, () => {
    if (program.args[0] !== "serve")
      process.stderr.write("\nInterrupted. Any replies so far are kept, and the same command continues.\n");
    process.exit(128 + constants.signals[signal]);
  });

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

function report(error: unknown): number {
  if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
  if (process.argv.includes("--json"))
    printJson({
      error: messageOf(error).replace(/^error: /, ""),
      ...(error instanceof InputError && "candidates" in error && { candidates: error.candidates }),
    });
  if (error instanceof CommanderError) return EXIT.badInput;
  const foreseen = error instanceof LotsmanError || !(error instanceof Error);
  process.stderr.write(`error: ${foreseen ? messageOf(error).split("\n").map(printable).join("\n") : error.stack}\n`);
  return error instanceof InputError ? EXIT.badInput : EXIT.failed;
}
