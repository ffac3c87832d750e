// The commands on the history of labels. Each loads its engine only when it runs.
import type { Command } from "commander";
import { taskSchema } from "../experiments/options.ts";
import { addExportFlags, addFlags, JSON_FLAG } from "./flags.ts";

export function addLabels(program: Command): void {
  const labels = program.command("labels").description("list the batches and raters, show a pair's history, or export");
  const engine = () => import("./labels.ts");
  labels
    .command("list", { isDefault: true })
    .alias("show")
    .description("list the batches and the raters; with a query, show the history of its pairs")
    .argument("[query]", "a query, or a part of one")
    .argument("[card]", "a card's id, or a part of its name")
    .option(...JSON_FLAG)
    .action(async (query, card, flags) => (await engine()).runLabels(query, card, flags));

  const exporting = labels
    .command("export")
    .description("write each pair's current label, and how it was decided")
    .argument("<file>", ".jsonl, .json, .csv, .tsv, .xlsx or .qrels; with --to, any name; - for standard output")
    .option("--history", "write every label that was ever given")
    .option(...JSON_FLAG);
  addExportFlags(exporting).action(async (file, flags) => (await engine()).runExportLabels(file, flags));

  const tasks = labels
    .command("tasks")
    .description("write a review queue as a file for people to label, which learn reads back")
    .argument("<file>", ".xlsx or .csv for a spreadsheet, .tsv for Toloka, .json for Label Studio")
    .option(...JSON_FLAG);
  addFlags(tasks, "Options:", taskSchema).action(async (file, flags) =>
    (await import("./tasks.ts")).runTasks(file, flags),
  );

  program
    .command("forget")
    .description("take back a batch of labels, or a rater's; they stay in the history")
    .argument("[batch]", "as learn and labels print it, or last")
    .option("--rater <name>", "all the labels that this rater has given so far")
    .option("--undo", "bring them back")
    .option(...JSON_FLAG)
    .action(async (batch, flags) => (await engine()).runForget(batch, flags));
}
