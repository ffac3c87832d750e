// Only the grammar is loaded here, so that --help is quick. Each command loads its engine when it runs.

import { Command } from "commander";
import { workerSchema } from "../cluster/options.ts";
import { labellingSchema, modelSchema, tierSchema } from "../judge/options.ts";
import { serviceSchema } from "../options/services.ts";
import { opinionsSchema, outSchema, samplingSchema } from "../runs/options.ts";
import { VERSION } from "../version.ts";
import { addAgents, addAsk, addCommandGroups, addMcp } from "./agent-grammar.ts";
import { addBench } from "./bench-grammar.ts";
import { addDecisions, addExperiments, addRunLog } from "./experiment-grammar.ts";
import {
  addExportFlags,
  addFlags,
  addGateFlags,
  addJudgeFlags,
  addRunLogFlags,
  type Flags,
  JSON_FLAG,
  parseNumber,
  QUEUE_FLAG,
} from "./flags.ts";
import { addLabels } from "./label-grammar.ts";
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
  addLabels(program);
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

const FILE = "JSONL, JSON, CSV, TSV, xlsx or Parquet; - for standard input";

function addLearnAndJudge(program: Command): void {
  const learn = program
    .command("learn")
    .description("add labelled pairs to the memory and refit the judge")
    .argument("[files...]", `${FILE}; none to refit only`);
  for (const group of [labellingSchema, opinionsSchema]) addFlags(learn, "Options:", group);
  addJudgeFlags(learn).action(async (files: string[], flags: Flags) => {
    process.exitCode = await (await import("./learn.ts")).runLearn(files, flags);
  });

  const judge = program
    .command("judge")
    .description("judge pairs, and report agreement where they carry labels")
    .argument("<file>", FILE);
  for (const group of [outSchema, tierSchema, samplingSchema]) addFlags(judge, "Options:", group);
  judge.option(...QUEUE_FLAG);
  addGateFlags(addRunLogFlags(judge)).option(
    "--max-calibration-error <gap>",
    "between confidence and accuracy",
    parseNumber,
  );
  addExportFlags(addJudgeFlags(judge)).action(async (file: string, flags: Flags) => {
    process.exitCode = await (await import("./judge.ts")).runJudge(file, flags);
  });
}

function addWorker(program: Command): void {
  const worker = program
    .command("worker")
    .description("do the work of judge --queue and bench --queue, with this machine's keys")
    .option("--queue <url>", "redis://HOST, of Redis or Valkey (default: LOTSMAN_QUEUE)");
  addFlags(worker, "Options:", workerSchema)
    .option(...JSON_FLAG)
    .action(async (flags) => (await import("./worker.ts")).runWorker(flags));
}

function addDoctor(program: Command): void {
  const doctor = program
    .command("doctor")
    .description("try the workspace and each configured model and search, and say what to mend")
    .option(...JSON_FLAG);
  addFlags(doctor, "Models:", modelSchema, ["--concurrency"]);
  addFlags(doctor, "Services and their cost:", serviceSchema, ["--budget"]).action(async (flags: Flags) => {
    process.exitCode = await (await import("./doctor.ts")).runDoctor(flags);
  });
}
