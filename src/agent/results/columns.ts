import { InputError } from "../../errors.ts";
import { isCells } from "../../formats/cells.ts";
import { memoise } from "../../text/memoise.ts";
import { fold } from "../../text/words.ts";
import type { Row } from "../command.ts";
import { shapeOf } from "./preview.ts";

/** One field of some rows. */
export interface Column {
  readonly name: string;
  value(row: Row): unknown;
  /** Undefined for a blank. Throws for anything else that is no number. */
  number(row: Row): number | undefined;
  isNumber(row: Row): boolean;
}

const WITH_POINT = /^[-+]?(\d+|\d{1,3}(,\d{3})+)?(\.\d+)?(e[-+]?\d+)?$/i;
const WITH_COMMA = /^[-+]?(\d+|\d{1,3}(\.\d{3})+)(,\d+)?$/;
/** A thousand and more to some, and a little over one to others. */
const IN_DOUBT = /^[-+]?[1-9]\d{0,2}[,.]\d{3}$/;

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && value.trim() === "");
}

/** `wanted` is a field's name in any case, or a path such as `tags.cuisine`. */
export function columnOf(rows: readonly Row[], wanted: string): Column {
  const fields = Object.keys(shapeOf(rows));
  const name = fields.includes(wanted) ? wanted : (fields.find((field) => fold(field) === fold(wanted)) ?? wanted);
  const own = (cells: unknown, key: string): unknown =>
    isCells(cells) && Object.hasOwn(cells, key) ? cells[key] : undefined;
  const path = name.split(".");
  const value = (row: Row): unknown => (Object.hasOwn(row, name) ? row[name] : path.reduce(own, row));
  if (rows.length > 0 && rows.every((row) => value(row) === undefined)) {
    throw new InputError(`No row has a field "${wanted}". The fields: ${fields.join(", ")}.`);
  }

  let hasDecimalComma: boolean | undefined;
  const digitsOf = (cell: unknown): string =>
    String(cell)
      .replace(/[\s'$€£₽]/g, "")
      .replace("−", "-");
  const isOnly = (one: RegExp, other: RegExp): boolean =>
    rows.map(value).some((cell) => typeof cell === "string" && one.test(digitsOf(cell)) && !other.test(digitsOf(cell)));
  const read = (cell: unknown): number => {
    if (typeof cell !== "string") return typeof cell === "number" ? cell : Number.NaN;
    const digits = digitsOf(cell);
    hasDecimalComma ??= isOnly(WITH_COMMA, WITH_POINT) && !isOnly(WITH_POINT, WITH_COMMA);
    if (!/\d/.test(digits) || !(hasDecimalComma ? WITH_COMMA : WITH_POINT).test(digits)) return Number.NaN;
    return Number(hasDecimalComma ? digits.replaceAll(".", "").replace(",", ".") : digits.replaceAll(",", ""));
  };
  // "1.200" is taken at its word, unless it stands among whole numbers and the likes of itself.
  const isSettled = memoise((mark: string): boolean => {
    const cells = rows.map(value).map(digitsOf);
    if (mark === ",") return isOnly(WITH_POINT, WITH_COMMA) || rows.some((row) => /[$£]/.test(String(value(row))));
    const isRound = cells.some((cell) => IN_DOUBT.test(cell) && cell.endsWith("0"));
    return isOnly(WITH_POINT, WITH_COMMA) || !isRound || !cells.some((cell) => /^\d{2,3}$/.test(cell));
  }, 2);
  return {
    name,
    value,
    isNumber: (row) => !Number.isNaN(read(value(row))),
    number(row) {
      const cell = value(row);
      if (isBlank(cell)) return undefined;
      const number = read(cell);
      const mayBeEither = typeof cell === "string" && !hasDecimalComma && IN_DOUBT.test(digitsOf(cell));
      if (!Number.isNaN(number) && (!mayBeEither || isSettled(cell.includes(",") ? "," : "."))) return number;
      const fault = Number.isNaN(number) ? "is not a number" : "could be a fraction or a number of thousands";
      throw new InputError(
        `Row ${rows.indexOf(row) + 1} has ${JSON.stringify(cell)} as its ${name}, which ${fault}. Filter it out first, or use python.`,
      );
    },
  };
}

/** Numbers by size, then other values as text, and then blanks, in either direction. */
export function orderBy(column: Column, descending: boolean): (a: Row, b: Row) => number {
  const keyOf = memoise((row: Row): [rank: number, key: string | number] => {
    const cell = column.value(row);
    return isBlank(cell) ? [2, 0] : column.isNumber(row) ? [0, column.number(row) ?? 0] : [1, textOf(cell)];
  }, Infinity);
  return (a, b) => {
    const [[firstRank, first], [secondRank, second]] = [keyOf(a), keyOf(b)];
    return firstRank - secondRank || (first < second ? -1 : Number(first > second)) * (descending ? -1 : 1);
  };
}

/** The same for cells that differ only in case, or in the spaces around them. */
export function textOf(cell: unknown): string {
  return isBlank(cell) ? "" : fold(typeof cell === "string" ? cell.trim() : JSON.stringify(cell));
}
