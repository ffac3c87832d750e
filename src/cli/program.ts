// Only the grammar is loaded here, so that --help is quick. Each command loads its engine when it runs.
import { Command } from "commander";
import { VERSION } from "../version.ts";
import { addAgents, addAsk, addCommandGroups, addMcp } from "./agent-grammar.ts";
import { addBench } from "./bench-grammar.ts";
import { addDecisions, addExperiments, addRunLog } from "./experiment-grammar.ts";
import {
  EMBEDDINGS_FLAG,
  type Flags,
  JSON_FLAG,
  type JudgeFlags,
  type LearnFlags,
  parseNumber,
  QUEUE_FLAG,
  withExportFlags,
  withGateFlags,
  withLogFlags,
  withSampleFlags,
  withSharedFlags,
} from "./flags.ts";
import { withServiceFlags } from "./model-flags.ts";
import { addServe } from "./serve-grammar.ts";

/** An agent's commands are loaded only if `args` may need them. */
export async function programFor(args: readonly string[] | "all"): Promise<Command> {
  const program = new Command("lotsman")
    .description(
      "Judges whether a place, a product or a passage is relevant to a query, as your assessors would;\nand answers questions about places, vessels and documents.",
    )
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError("Add --help to see the usage.")
    .addHelpText(
      "after",
      `
Examples:
  lotsman learn train.jsonl
  lotsman judge pairs.xlsx --out verdicts.csv
  lotsman judge pairs.xlsx --model openai:gpt-4o-mini --dry-run
  lotsman runs compare baseline last
  lotsman rank labels.qrels old.run new.run
  lotsman ask "Which lease is cheaper?" --file a.pdf --file b.docx --model openai:gpt-4o

What is learned is kept in .lotsman, or in the folder that LOTSMAN_HOME names.
Exit codes: 0 done, 1 failed, 2 wrong usage or unreadable input, 3 partly done.`,
    );

  addLearnAndJudge(program);
  addRunLog(program);
  addExperiments(program);
  addDecisions(program);
  addAsk(program);
  addBench(program);
  addAgents(program);
  await addCommandGroups(program, args);
  addMcp(program);
  addServe(program);
  addWorker(program);
  addDoctor(program);
  return program;
}

function addLearnAndJudge(program: Command): void {
  withSharedFlags(
    program
      .command("learn")
      .description("add labelled pairs to the memory and refit the judge")
      .argument("[files...]", "JSONL, JSON, CSV, TSV, xlsx or Parquet; - for standard input; none to refit only")
      .option("--opinions <n>", "with --model: how many learned pairs to ask it about (default: all)", parseNumber),
  ).action(async (files: string[], flags: LearnFlags) => {
    process.exitCode = await (await import("./learn.ts")).runLearn(files, flags);
  });

  const judge = program
    .command("judge")
    .description("judge pairs, and report agreement where they carry labels")
    .argument("<file>", "JSONL, JSON, CSV, TSV, xlsx or Parquet; - for standard input")
    .option(
      "-o, --out <file>",
      "write the verdicts to .jsonl, .json, .csv, .tsv, .xlsx or .qrels; - for standard output",
    )
    .option("--reuse-labels", "give a pair that was learned its learned label")
    .option("--escalate <auto|all|share>", "which pairs the fast tier passes to the model (default: auto)")
    .option(...QUEUE_FLAG)
    .option("--no-fusion", "let the model's label stand, whatever has been learned of it")
    .option("--folds <k>", "cross-validate on the file's labels, in folds grouped by query", parseNumber);
  withGateFlags(withLogFlags(withSampleFlags(judge))).option(
    "--max-calibration-error <gap>",
    "between confidence and accuracy",
    parseNumber,
  );
  withExportFlags(withSharedFlags(judge)).action(async (file: string, flags: JudgeFlags) => {
    process.exitCode = await (await import("./judge.ts")).runJudge(file, flags);
  });
}

function addWorker(program: Command): void {
  program
    .command("worker")
    .description("do the work of judge --queue and bench --queue, with this machine's keys")
    .option("--queue <url>", "redis://HOST, of Redis or Valkey (default: LOTSMAN_QUEUE)")
    .option("--concurrency <n>", "calls in flight, or trials side by side (default: each run's own)", parseNumber)
    .option("--allow-code", "run agents that bring commands of their own")
    .option(...JSON_FLAG)
    .action(async (flags) => (await import("./worker.ts")).runWorker(flags));
}

function addDoctor(program: Command): void {
  withServiceFlags(
    program
      .command("doctor")
      .description("try the workspace and each configured model and search, and say what to mend")
      .option("--json", "print the findings as one JSON document")
      .option(...EMBEDDINGS_FLAG),
  ).action(async (flags: Flags) => {
    process.exitCode = await (await import("./doctor.ts")).runDoctor(flags);
  });
}
