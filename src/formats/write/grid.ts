import { type Cells, dateText } from "../cells.ts";
import { exactInteger, stringifyJson } from "../json.ts";
import type { Draft } from "./draft.ts";

export type GridValue = string | number | boolean | null;
/** The header, then rows of the same width. */
export type Grid = AsyncIterable<GridValue[]>;

/** Keeps rows on disk until the last has come, because any row may bring a column that the header has to name. */
export class GridSpool {
  readonly #spool: Draft;
  readonly #lastColumns: readonly string[];
  readonly #positions = new Map<string, number>();

  constructor(spool: Draft, lastColumns: readonly string[]) {
    this.#spool = spool;
    this.#lastColumns = lastColumns;
    for (const column of lastColumns) this.#positionOf(column);
  }

  add(cells: Cells): Promise<void> {
    const values: GridValue[] = [];
    for (const [column, value] of Object.entries(cells)) values[this.#positionOf(column)] = gridValue(value);
    return this.#spool.write(`${JSON.stringify(values)}\n`);
  }

  async *grid(): Grid {
    const columns = [...[...this.#positions.keys()].slice(this.#lastColumns.length), ...this.#lastColumns];
    yield columns;
    for await (const line of this.#spool.lines()) {
      const values: GridValue[] = JSON.parse(line);
      yield columns.map((column) => values[this.#positionOf(column)] ?? null);
    }
  }

  #positionOf(column: string): number {
    const position = this.#positions.get(column) ?? this.#positions.size;
    this.#positions.set(column, position);
    return position;
  }
}

function gridValue(value: unknown): GridValue {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (typeof value === "bigint") return exactInteger(String(value));
  if (value instanceof Date) return dateText(value);
  return typeof value === "object" && value !== null ? stringifyJson(value) : null;
}
