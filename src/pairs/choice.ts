import { InputError } from "../errors.ts";
import { keyOf } from "./names.ts";
import type { ColumnChoice } from "./options.ts";

/** What the user says of the columns. A nested column is named with dots; naming an object names all that it holds. */
export function chosenColumns(choice: ColumnChoice): string[] {
  const { query, id, label, rater, raters = [], context, fields = {}, ignore = [] } = choice;
  const all = [query, id, label, rater, ...raters, context, ...Object.keys(fields), ...ignore];
  return all.filter((column) => column !== undefined);
}

/** The same choice in the file's own spelling. Throws for a column that the file lacks. */
export function resolveChoice(choice: ColumnChoice, columns: readonly string[], file: string): ColumnChoice {
  const nameable = columns.flatMap(withParents);
  const find = (flag: string, wanted: string) => {
    const found = nameable.includes(wanted) ? wanted : nameable.find((column) => keyOf(column) === keyOf(wanted));
    if (found !== undefined) return found;
    throw new InputError(`${flag} names "${wanted}", but ${file} has no such column. ${listColumns(columns)}`);
  };
  const findGiven = (flag: string, wanted?: string) => (wanted === undefined ? undefined : find(flag, wanted));
  const fields = Object.entries(choice.fields ?? {}).map(([column, role]) => [find("--field", column), role] as const);
  return {
    query: findGiven("--query", choice.query),
    id: findGiven("--id", choice.id),
    label: findGiven("--label", choice.label),
    rater: findGiven("--rater", choice.rater),
    raters: choice.raters?.map((column) => find("--raters", column)),
    context: findGiven("--context", choice.context),
    fields: Object.fromEntries(fields),
    ignore: choice.ignore?.map((column) => find("--ignore", column)),
  };
}

/** "doc.address.city", "doc.address", "doc". */
export function withParents(column: string): string[] {
  const names = column.split(".");
  return names.map((_, index) => names.slice(0, names.length - index).join("."));
}

export function listColumns(columns: readonly string[]): string {
  const shown = columns.slice(0, 40).map((column) => JSON.stringify(column.slice(0, 60)));
  return `Its columns are ${shown.join(", ")}${columns.length > shown.length ? " and more" : ""}.`;
}
