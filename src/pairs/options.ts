import { z } from "zod";
import { InputError } from "../errors.ts";
import { FORMATS } from "../formats/format.ts";
import { JUDGMENT_FORMATS } from "../formats/judgments/judgment.ts";
import { option } from "../options/option.ts";
import { itemsIn, listOf, oneOf, text } from "../options/values.ts";
import { ROLES, type Role } from "./pair.ts";

const column = (help: string): z.ZodOptional<z.ZodString> => option(text, { takes: "<column>", help });

/** What each column holds, where its name does not say. */
export const columnSchema = z.object({
  query: column("the column of queries"),
  id: column("the column of the cards' ids"),
  label: column("the column of labels"),
  rater: column("the column that says who gave each row's label"),
  raters: option(listOf(text), {
    takes: "<columns>",
    help: "columns that hold one rater's labels each",
    isRepeatable: true,
  }),
  context: column("the column that says more of what the searcher needs"),
  /** Roles by column. A column named here is part of the card even if its name would have it withheld. */
  fields: option(z.record(text, oneOf(ROLES)), {
    flag: "field",
    takes: "<role=column>",
    help: `a field of the card; roles: ${ROLES.join(", ")}`,
    isRepeatable: true,
    read: (typed) => Object.fromEntries([typed].flat().map(String).map(fieldIn)),
  }),
  ignore: option(listOf(text), { takes: "<columns>", help: "columns to keep from the judge", isRepeatable: true }),
});
export type ColumnChoice = z.input<typeof columnSchema>;

export const fileSchema = z.object({
  format: option(oneOf(FORMATS), { takes: "<name>", help: "the input's format" }),
  encoding: option(text, { takes: "<name>", help: "the input's encoding, such as windows-1251" }),
  sheet: option(text, { takes: "<name>", help: "the sheet of a workbook" }),
  /** A table of cards with their ids, or any file of pairs. */
  cards: option(text, { takes: "<file>", help: "the cards, for a file that has only their ids" }),
  queries: option(text, { takes: "<file>", help: "the queries, for a file that has only their ids" }),
});

export interface ReadOptions extends z.input<typeof fileSchema> {
  columns?: ColumnChoice | undefined;
}

export const exportSchema = z.object({
  to: option(oneOf(JUDGMENT_FORMATS), { takes: "<format>", help: "write only the labels, in this format" }),
  /** Such as `{ "0.1": 1, "1": 3 }`. A number that is not listed is written as it is. */
  map: option(z.record(text, z.number()).readonly(), {
    takes: "<label=number,…>",
    help: "the numbers to write for labels, as in 0.1=1,1=3",
    read: (typed) => Object.fromEntries(itemsIn(typed).map(String).map(mappingIn)),
  }),
  index: option(text, { takes: "<name>", help: "for rank-eval: the Elasticsearch index" }),
});
export type ExportOptions = z.input<typeof exportSchema>;

function fieldIn(typed: string): [column: string, role: Role] {
  const role = ROLES.find((name) => typed.startsWith(`${name}=`));
  if (!role) throw new InputError(`Write --field ROLE=COLUMN, where ROLE is one of ${ROLES.join(", ")}.`);
  return [typed.slice(role.length + 1), role];
}

function mappingIn(typed: string): [label: string, number: number] {
  const [, label, number] = /^(.+)=(-?\d+(?:\.\d+)?)$/.exec(typed) ?? [];
  if (!label) throw new InputError("Write --map LABEL=NUMBER, as in 0.1=1,1=3.");
  return [label.trim(), Number(number)];
}
