import { Command, InvalidArgumentError, Option } from "commander";
import type { Limits } from "../experiments/gates.ts";
import { FORMATS, type Format } from "../formats/format.ts";
import { JUDGMENT_FORMATS } from "../formats/judgments/judgment.ts";
import { ROLES, type Role } from "../pairs/pair.ts";
import type { JudgeOptions } from "../runs/options.ts";
import { addOne, type ModelFlags, withRunFlags, withServiceFlags } from "./model-flags.ts";

export interface Flags extends ModelFlags {
  json?: boolean;
  queue?: string | true;
  embeddings?: string;
  scale?: string;
  enforce?: string[];
  vocabulary?: string[];
  query?: string;
  id?: string;
  label?: string;
  context?: string;
  field?: Record<string, Role>;
  ignore?: string[];
  format?: Format;
  encoding?: string;
  sheet?: string;
  cards?: string;
  queries?: string;
}

export type JudgeFlags = Flags &
  Limits &
  Pick<
    JudgeOptions,
    "out" | "to" | "map" | "index" | "reuseLabels" | "folds" | "fusion" | "sample" | "seed" | "name" | "note"
  >;

export interface LearnFlags extends Flags {
  opinions?: number;
}

export const JSON_FLAG = ["--json", "print the result as one JSON document"] as const;

export const QUEUE_FLAG = [
  "--queue [url]",
  "have workers do it, through redis://HOST (default: LOTSMAN_QUEUE)",
] as const;

export const EMBEDDINGS_FLAG = [
  "--embeddings <name>",
  "words (the default), local, local:NAME, local:FOLDER or PROVIDER:NAME",
] as const;

/** Those of every command that judges, less the ones that this command has no use for. */
export function withSharedFlags(command: Command, unused: readonly string[] = []): Command {
  const shared = new Command()
    .optionsGroup("Options:")
    .option("--json", "print the summary as one JSON document")
    .optionsGroup("The judge:")
    .option(...EMBEDDINGS_FLAG)
    .option("--scale <labels>", "from least to most relevant, as in 0,0.1,1; or binary, 0-3, esci")
    .option(
      "--enforce <kinds>",
      "constraints that veto whatever the labels say: place,hours,price,brand, all or none",
      addItems,
    )
    .option("--vocabulary <path>", "a YAML file or folder that extends the vocabulary (repeatable)", addOne);
  for (const option of withReadingFlags(withRunFlags(withServiceFlags(shared))).options) {
    if (!unused.includes(option.long ?? "")) command.addOption(option);
  }
  return command;
}

export function withReadingFlags(command: Command): Command {
  return command
    .optionsGroup("Reading files, where they are not understood by themselves:")
    .option("--query <column>", "the column of queries")
    .option("--id <column>", "the column of the cards' ids")
    .option("--label <column>", "the column of labels")
    .option("--context <column>", "the column that says more of what the searcher needs")
    .option("--field <role=column>", `a field of the card (repeatable); roles: ${ROLES.join(", ")}`, addField)
    .option("--ignore <columns>", "columns to keep from the judge", addItems)
    .addOption(new Option("--format <name>", "the input's format").choices(FORMATS))
    .option("--encoding <name>", "the input's encoding, such as windows-1251")
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--cards <file>", "the cards, for a file that has only their ids")
    .option("--queries <file>", "the queries, for a file that has only their ids");
}

export function withExportFlags(command: Command): Command {
  return command
    .optionsGroup("Writing for other tools:")
    .addOption(new Option("--to <format>", "write only the labels, in this format").choices(JUDGMENT_FORMATS))
    .option("--map <label=number,…>", "the numbers to write for labels, as in 0.1=1,1=3", parseMap)
    .option("--index <name>", "for rank-eval: the Elasticsearch index");
}

export function withLogFlags(command: Command): Command {
  return command
    .optionsGroup("The run log:")
    .option("--name <name>", "for finding the run again")
    .option("--note <text>", "the hypothesis");
}

export function withSampleFlags(command: Command): Command {
  return command
    .option("--sample <n>", "judge only this many pairs, in which each label keeps its share", parseNumber)
    .option("--seed <n>", "for the sample (default: 1)", parseNumber);
}

export function withGateFlags(command: Command): Command {
  return command
    .optionsGroup("Gates, which exit with 1 if they are not met:")
    .option("--min-accuracy <share>", "such as 0.75", parseNumber)
    .option("--min-kappa <kappa>", "Cohen's", parseNumber)
    .option("--min-macro-f1 <share>", "the mean F1 of the labels", parseNumber);
}

export function numberIn(text: string): number {
  const [, digits, percent] = /^\$?(\d*[.,]?\d+)(%?)$/.exec(text.trim()) ?? [];
  return Number(digits?.replace(",", ".")) / (percent ? 100 : 1);
}

export function parseNumber(text: string): number {
  if (Number.isNaN(numberIn(text))) throw new InvalidArgumentError("Give a number.");
  return numberIn(text);
}

export function addNumbers(list: string): number[] {
  return itemsOf(list).map(parseNumber);
}

function parseMap(list: string): Record<string, number> {
  const entries = itemsOf(list).map((item) => /^(.+)=(-?\d+(?:\.\d+)?)$/.exec(item));
  if (entries.includes(null)) throw new InvalidArgumentError("Write LABEL=NUMBER, as in 0.1=1,1=3.");
  return Object.fromEntries(entries.map((entry) => [entry?.[1]?.trim(), Number(entry?.[2])]));
}

export function itemsOf(list: string): string[] {
  return list
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

export function addItems(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...itemsOf(list)];
}

function addField(pair: string, earlier: Record<string, Role> = {}): Record<string, Role> {
  const role = ROLES.find((name) => pair.startsWith(`${name}=`));
  if (!role) throw new InvalidArgumentError(`Write ROLE=COLUMN, where ROLE is one of ${ROLES.join(", ")}.`);
  return { ...earlier, [pair.slice(role.length + 1)]: role };
}
