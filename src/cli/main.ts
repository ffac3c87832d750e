#!/usr/bin/env node
import { constants } from "node:os";
import { setFlagsFromString } from "node:v8";
import { runProgram } from "./run-program.ts";

const args = process.argv.slice(2);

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
    if (args[0] !== "serve")
      process.stderr.write("\nInterrupted. Any replies so far are kept, and the same command continues.\n");
    process.exit(128 + constants.signals[signal]);
  });

await runProgram(args);
