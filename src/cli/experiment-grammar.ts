// The commands that compare, tune and convert. Each loads its engine only when it runs.

import { type Command, Option } from "commander";
import { ablateSchema, rankSchema, splitSchema, tuneSchema } from "../experiments/options.ts";
import { tierSchema } from "../judge/options.ts";
import { samplingSchema } from "../runs/options.ts";
import {
  addExportFlags,
  addFlags,
  addGateFlags,
  addJudgeFlags,
  addReadingFlags,
  addRunLogFlags,
  JSON_FLAG,
  parseNumber,
} from "./flags.ts";

const BATCH_FLAGS = ["--batch-in", "--batch-out"];
const ESCALATE = tierSchema.pick({ escalate: true });
const RUN = "an id or its end, a name, last, or last~N";

export function addRunLog(program: Command): void {
  const runs = program.command("runs").description("list, show, compare and annotate the logged runs");
  const command = (name: string, description: string, isDefault = false): Command =>
    runs
      .command(name, { isDefault })
      .description(description)
      .option(...JSON_FLAG);
  const engine = () => import("./runs.ts");

  command("list", "list the runs, the newest first", true)
    .option("--all", "list archived runs too")
    .option("--limit <n>", "how many to print (default: 30; all with --json)", parseNumber)
    .action(async (flags) => (await engine()).runList(flags));
  command("show", "show a run's configuration, hashes, cost and figures")
    .argument("<run>", RUN)
    .option("--pairs [which]", "add the pairs' traces: all, or those of a line number, an id or a part of a query")
    .action(async (run, flags) => (await engine()).runShow(run, flags));
  command("compare", "say whether run B is better than run A, and which pairs flipped")
    .argument("<a>", RUN)
    .argument("<b>", RUN)
    .option("--fail-if-worse", "exit with 1 if B is worse beyond noise")
    .action(async (a, b, flags) => (await import("./compare.ts")).runCompare(a, b, flags));
  command("errors", "slice a run's mistakes by tier, rubric and kind of query")
    .argument("[run]", RUN, "last")
    .action(async (run, flags) => (await import("./compare.ts")).runErrors(run, flags));
  command("annotate", "add a note to a run, or rename it")
    .alias("note")
    .argument("<run>", RUN)
    .argument("[note]", "what was learned")
    .option("--note <text>", "the same")
    .option("--name <name>", "a new name")
    .action(async (run, note, flags) => (await engine()).runChange([run], { note, ...flags }));
  command("grade", "grade an answer of ask, for router fit")
    .argument("<run>", RUN)
    .argument("<grade>", "good, bad, or 0 to 100")
    .action(async (run, grade, flags) => (await engine()).runGrade(run, grade, flags));
  command("agree", "say how well the judge of a bench run agrees with people's grades")
    .argument("<run>", RUN)
    .argument("[grades]", "a table of scenario, criterion and grade")
    .option("--out <file>", "write that table for people to fill in")
    .action(async (run, path, flags) => (await import("./bench.ts")).runGrades(run, path, flags));
  command("export", "send a run's traces to the OTLP collector that the environment names")
    .argument("<run>", RUN)
    .action(async (run, flags) => (await import("./traces.ts")).runExport(run, flags));
  command("archive", "keep runs out of the list")
    .argument("<runs...>", RUN)
    .option("--undo", "bring them back")
    .action(async (references, { undo, json }) => (await engine()).runChange(references, { archived: !undo, json }));
}

export function addExperiments(program: Command): void {
  const ablate = program
    .command("ablate")
    .description("measure what each stage adds, or compare models, on labelled pairs")
    .argument("<file>", "labelled pairs");
  for (const group of [ablateSchema, ESCALATE, samplingSchema]) addFlags(ablate, "Options:", group);
  addJudgeFlags(addRunLogFlags(ablate), [...BATCH_FLAGS, "--fallback"]).action(async (file, flags) =>
    (await import("./ablate.ts")).runAblate(file, flags),
  );

  const tune = program
    .command("tune")
    .description("write better instructions for one model, and keep them if they win on held-out queries")
    .argument("[file]", "labelled pairs; none to list the model's versions");
  addFlags(tune, "Options:", tuneSchema).option(
    "--rollback [version]",
    "go back to the previous version, or to this one; 0 is none",
    parseNumber,
  );
  const unused = [
    ...BATCH_FLAGS,
    "--dry-run",
    "--fallback",
    "--expert-model",
    "--search",
    "--search-url",
    "--no-model",
    "--tuned",
    "--no-instructions",
  ];
  addJudgeFlags(addRunLogFlags(tune), unused).action(async (file, flags) =>
    (await import("./tune.ts")).runTune(file, flags),
  );

  const split = program
    .command("split")
    .description("divide a file by query")
    .argument("<file>", "pairs")
    .argument("[parts...]", "the files to write (default: FILE.train and FILE.test)");
  addFlags(split, "Options:", splitSchema).option(...JSON_FLAG);
  addReadingFlags(split).action(async (file, parts, flags) => (await import("./sets.ts")).runSplit(file, parts, flags));

  const testSet = program
    .command("test-set")
    .description("mark labelled pairs as a test set, which reports only totals and cannot be learned or tuned on")
    .argument("[file]", "labelled pairs; none to list the test sets")
    .option("--release <name>", "make a test set ordinary pairs again")
    .option(...JSON_FLAG);
  addReadingFlags(testSet).action(async (file, flags) => (await import("./sets.ts")).runTestSet(file, flags));
}

export function addDecisions(program: Command): void {
  const scale = new Option("--scale <labels>", "from least to most relevant (default: the labels that are used)");
  const agree = program
    .command("agree")
    .description("measure how far two files of labels agree, or the raters of one file")
    .argument("<gold>", "labels in any format; --label and the like are about this file")
    .argument("[other]", "labels or verdicts; none to compare the first file's raters")
    .option("--other-label <column>", "the second file's column of labels")
    .option("--level <label>", "the lowest label that the binary kappa counts as relevant")
    .addOption(scale)
    .option(...JSON_FLAG);
  addReadingFlags(addGateFlags(agree)).action(async (gold, other, flags) =>
    other === undefined
      ? (await import("./raters.ts")).runRaters(gold, flags)
      : (await import("./agree.ts")).runAgree(gold, other, flags),
  );

  const rank = program
    .command("rank")
    .description("score rankers, and say which is better")
    .argument("<qrels>", "labels in any format; with --cards, none to have all of them judged")
    .argument("<runs...>", "TREC runs, or tables of query, id and rank");
  addFlags(addFlags(rank, "Options:", rankSchema), "Options:", ESCALATE).option(
    "--fail-if-worse",
    "exit with 1 if a run is worse than the first beyond noise",
  );
  addJudgeFlags(addExportFlags(rank), [...BATCH_FLAGS, "--dry-run"]).action(async (qrels, runs, flags) =>
    (await import("./rank.ts")).runRank(qrels, runs, flags),
  );

  const convert = program
    .command("convert")
    .description("rewrite pairs or labels in another format")
    .argument("<in>", "any format that Lotsman reads")
    .argument("<out>", ".jsonl, .json, .csv, .tsv, .xlsx or .qrels; with --to, any name")
    .addOption(scale)
    .option(...JSON_FLAG);
  addReadingFlags(addExportFlags(convert)).action(async (source, out, flags) =>
    (await import("./convert.ts")).runConvert(source, out, flags),
  );
}
