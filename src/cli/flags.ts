import { type Command, InvalidArgumentError, Option } from "commander";
import { FORMATS, type Format } from "../formats/format.ts";
import { ROLES, type Role } from "../judge/pair.ts";
import { addOne, type ModelFlags, withRunFlags, withServiceFlags } from "./model-flags.ts";

export interface Flags extends ModelFlags {
  json?: boolean;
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
}

export interface JudgeFlags extends Flags {
  out?: string;
  reuseLabels?: boolean;
  folds?: string;
}

export interface LearnFlags extends Flags {
  opinions?: string;
}

export const EMBEDDINGS_FLAG = [
  "--embeddings <name>",
  "words (the default), local, local:NAME, local:FOLDER or PROVIDER:NAME",
] as const;

export function withSharedFlags(command: Command): Command {
  command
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
  return withRunFlags(withServiceFlags(command))
    .optionsGroup("Reading files, where they are not understood by themselves:")
    .option("--query <column>", "the column of queries")
    .option("--id <column>", "the column of the cards' ids")
    .option("--label <column>", "the column of labels")
    .option("--context <column>", "the column that says more of what the searcher needs")
    .option("--field <role=column>", `a field of the card (repeatable); roles: ${ROLES.join(", ")}`, addField)
    .option("--ignore <columns>", "columns to keep from the judge", addItems)
    .addOption(new Option("--format <name>", "the input's format").choices(FORMATS))
    .option("--encoding <name>", "the input's encoding, such as windows-1251")
    .option("--sheet <name>", "the sheet of a workbook");
}

export function itemsOf(list: string): string[] {
  return list
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

function addItems(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...itemsOf(list)];
}

function addField(pair: string, earlier: Record<string, Role> = {}): Record<string, Role> {
  const role = ROLES.find((name) => pair.startsWith(`${name}=`));
  if (!role) throw new InvalidArgumentError(`Write ROLE=COLUMN, where ROLE is one of ${ROLES.join(", ")}.`);
  return { ...earlier, [pair.slice(role.length + 1)]: role };
}
