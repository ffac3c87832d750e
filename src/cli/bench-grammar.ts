import type { Command } from "commander";
import { type AskFlags, withAgentFlags } from "./agent-grammar.ts";
import { addItems, JSON_FLAG, parseNumber, QUEUE_FLAG, withLogFlags } from "./flags.ts";
import { addOne } from "./model-flags.ts";

export interface BenchFlags extends AskFlags {
  models?: string[];
  harness?: string[];
  matrix?: boolean;
  command?: string[];
  answers?: string[];
  prepare?: string;
  judgeModel?: string;
  repeat?: number;
  tag?: string[];
  only?: string[];
  baseline?: string;
  minScore?: number;
  junit?: string;
  fresh?: boolean;
}

export function addBench(program: Command): void {
  const bench = program
    .command("bench")
    .description("run an agent on scenarios, and grade what it did and said")
    .argument("<scenarios...>", "YAML files, or folders of them")
    .optionsGroup("Options:")
    .option("--judge-model <provider:name>", "grades the criteria that code cannot")
    .option("--tag <tags>", "only the scenarios with all these tags", addItems)
    .option("--only <ids>", "only these scenarios", addItems)
    .option("--repeat <n>", "trials of each, for the pass rate and the spread", parseNumber)
    .option("--concurrency <n>", "trials side by side (default: 4, and 1 for Ollama)")
    .option(...QUEUE_FLAG)
    .option("--fresh", "start anew, even if this run was left unfinished")
    .option("--agent <name|path>", "in place of the scenarios' own")
    .option(...JSON_FLAG)
    .option("--junit <file>", "write JUnit XML")
    .optionsGroup("Gates, which exit with 1 if they are not met:")
    .option("--baseline <run>", "list what changed since that run, and fail on a regression beyond noise")
    .option("--min-score <points>", "from 0 to 100", parseNumber)
    .optionsGroup("Comparing models and harnesses:")
    .option("--models <a,b,…>", "each in turn", addItems)
    .option("--harness <names>", "lotsman (the default), fast, expert, bare, raw", addItems)
    .option("--matrix", "the same as --harness bare,raw,lotsman")
    .option("--command <line>", "an outside harness that reads a question and prints its answer (repeatable)", addOne)
    .option("--answers <file>", "an outside harness's answers: a table of id and answer (repeatable)", addOne)
    .option(
      "--prepare <folder>",
      "run nothing, and lay the scenarios out for an outside harness, without their criteria",
    );
  withLogFlags(withAgentFlags(bench)).action(async (paths: string[], flags: BenchFlags) => {
    process.exitCode = await (await import("./bench.ts")).runBench(paths, flags);
  });
}
