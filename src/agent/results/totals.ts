import { InputError } from "../../errors.ts";
import { groupBy } from "../../group-by.ts";
import type { Row } from "../command.ts";
import { type Column, columnOf, isBlank, orderBy, textOf } from "./columns.ts";

type Total = (rows: readonly Row[], column: Column) => unknown;

const numbersIn = (rows: readonly Row[], column: Column): number[] => rows.flatMap((row) => column.number(row) ?? []);
const ofNumbers =
  (total: (numbers: number[]) => number): Total =>
  (rows, column) => {
    const numbers = numbersIn(rows, column);
    return numbers.length > 0 ? total(numbers) : null;
  };
const extreme =
  (descending: boolean): Total =>
  (rows, column) => {
    const order = orderBy(column, descending);
    const row = rows.reduce<Row | undefined>((best, next) => (best && order(best, next) <= 0 ? best : next), undefined);
    const cell = row && column.value(row);
    // Text that starts with a date sorts rightly. Any other must be a number.
    if (/^\d{4}-\d\d|^\d\d:\d\d/.test(String(cell))) return cell;
    return row && numbersIn(rows, column).length > 0 ? column.number(row) : null;
  };

const TOTALS: Record<string, Total> = {
  sum: ofNumbers(sumOf),
  mean: ofNumbers((numbers) => tidy(sumOf(numbers) / numbers.length)),
  median: ofNumbers((numbers) => {
    const sorted = numbers.sort((a, b) => a - b);
    return sumOf([sorted[(sorted.length - 1) >> 1] ?? 0, sorted[sorted.length >> 1] ?? 0]) / 2;
  }),
  min: extreme(false),
  max: extreme(true),
  distinct: (rows, { value }) => new Set(rows.map(value).flatMap((cell) => (isBlank(cell) ? [] : textOf(cell)))).size,
};

/** A row for each group, with its `count` and the totals, such as `sum(price)`. `all` are the rows before any filter. */
export function totalled(
  rows: readonly Row[],
  all: readonly Row[],
  by: readonly string[],
  totals: readonly string[],
): { rows: Row[]; notes: string[] } {
  const keys = by.map((field) => columnOf(all, field));
  const asked = totals
    .filter((text) => !/^count(\(\*?\))?$/i.test(text))
    .map((text) => {
      const [, name = "", field = ""] = /^(\w+)\((.+)\)$/.exec(text.trim()) ?? [];
      const total = new Map(Object.entries(TOTALS)).get(name.toLowerCase().replace("avg", "mean"));
      if (total) return { text, total, column: columnOf(all, field.trim()) };
      throw new InputError(
        `Cannot compute "${text}". Write count, or ${Object.keys(TOTALS).join(", ")} with a field, as in sum(price).`,
      );
    });
  const groups =
    keys.length > 0
      ? [...groupBy(rows, (row) => JSON.stringify(keys.map(({ value }) => textOf(value(row))))).values()]
      : [rows];
  const blanks = [...new Map(asked.map(({ column }) => [column.name, rows.map(column.value).filter(isBlank).length]))];
  return {
    rows: groups.map((group) => ({
      ...Object.fromEntries(keys.map(({ name, value }) => [name, value(group[0] ?? {}) ?? null])),
      [keys.some(({ name }) => name === "count") ? "rows" : "count"]: group.length,
      ...Object.fromEntries(asked.map(({ text, total, column }) => [text, total(group, column)])),
    })),
    notes: blanks
      .filter(([, count]) => count > 0)
      .map(([name, count]) => `${name} is blank in ${count} of the rows; its totals leave them out.`),
  };
}

/** Neumaier's sum, so that a million prices add up to the cent. */
function sumOf(numbers: readonly number[]): number {
  let [sum, lost, largest] = [0, 0, 0];
  for (const number of numbers) {
    const next = sum + number;
    lost += Math.abs(sum) >= Math.abs(number) ? sum - next + number : number - next + sum;
    [sum, largest] = [next, Math.max(largest, Math.abs(number))];
  }
  // What is left where large numbers cancel is noise below their own last digit.
  const places = 14 - Math.floor(Math.log10(largest || 1));
  return tidy(places >= 0 && places <= 100 ? Number((sum + lost).toFixed(places)) : sum + lost);
}

function tidy(number: number): number {
  return Number.isInteger(number) ? number : Number(number.toPrecision(15));
}
