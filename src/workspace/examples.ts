import type { Sql } from "./sql.ts";

/** A long table is read so many rows at a time, so that its text is never held whole. */
const PAGE = 200;

/** A pair with its current label. */
export interface StoredExample {
  readonly id: number;
  readonly pair: unknown;
  readonly label: number | string;
  /** The file and line that it was learned from. */
  readonly source: string;
  readonly trusted: boolean;
}

/** The same with its pair's row in place of the pair. */
export type ExampleRow = Omit<StoredExample, "id" | "pair"> & { readonly pair: number };

/** The memory, which is derived from the history of labels. The two share the table of pairs, so a card is stored once. */
export class Examples {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  get count(): number {
    return this.#sql.value("SELECT count(*) FROM examples");
  }

  /** Rises whenever an example is added, changed or deleted, by whatever process. */
  get revision(): number {
    return this.#sql.value("SELECT coalesce(max(revision), 0) FROM revisions");
  }

  /** The ids of the examples that were added, changed or deleted after that revision, in order. */
  changedSince(revision: number): number[] {
    const sql = "SELECT json_group_array(DISTINCT example) FROM revisions WHERE revision > ?";
    return (JSON.parse(this.#sql.value(sql, revision)) as number[]).sort((a, b) => a - b);
  }

  /** In the order of their ids. */
  *all(): Generator<StoredExample> {
    for (let last: number | undefined = -1; last !== undefined; ) {
      const page: StoredExample[] = this.#where("examples.id > ? ORDER BY examples.id LIMIT ?", last, PAGE);
      yield* page;
      last = page.at(-1)?.id;
    }
  }

  get(id: number): StoredExample | undefined {
    const row = this.#sql.first<Row>(`${SELECT} examples.id = ?`, id);
    return row && exampleOf(row);
  }

  /** Each example's label and source, by its id, without the cost of its card. */
  labelsOf(ids: readonly number[]): Map<number, ExampleRow> {
    const sql = "SELECT id, pair, label, source, trusted FROM examples WHERE id IN (SELECT value FROM json_each(?))";
    const rows = this.#sql.select<[number, number, string, string, number]>(sql, JSON.stringify(ids));
    return new Map(
      rows.map(([id, pair, label, source, trusted]) => [
        id,
        { pair, label: JSON.parse(label), source, trusted: trusted === 1 },
      ]),
    );
  }

  /** One example for each label that is in use. */
  oneOfEachLabel(): StoredExample[] {
    return this.#where("examples.id IN (SELECT min(id) FROM examples GROUP BY label)");
  }

  /** The ids of all the pairs that were ever labelled and whose query passes the test, in order. No card is read. */
  idsWithQuery(isWanted: (query: string) => boolean): number[] {
    const sql = "SELECT json_group_array(json_array(pair ->> 'query', example)) FROM pairs INDEXED BY pairs_by_query";
    const all: [query: string, id: number][] = JSON.parse(this.#sql.value(sql));
    return [...new Set(all.filter(([query]) => isWanted(query)).map(([, id]) => id))].sort((a, b) => a - b);
  }

  /** The id for a pair that has never been labelled. */
  get nextId(): number {
    return this.#sql.value("SELECT coalesce(max(example), 0) + 1 FROM pairs");
  }

  save(id: number, { pair, label, source, trusted }: ExampleRow): void {
    const values = [id, pair, JSON.stringify(label), source, Number(trusted)];
    this.#sql.run("INSERT OR REPLACE INTO examples VALUES (?, ?, ?, ?, ?)", ...values);
  }

  delete(id: number): void {
    this.#sql.run("DELETE FROM examples WHERE id = ?", id);
  }

  /** Stores one version of an example's pair, unless it is there already, and returns its row. */
  keepPair(example: number, pair: unknown): number {
    const text = JSON.stringify(pair);
    const known = this.#sql.first<[number]>("SELECT id FROM pairs WHERE example = ? AND pair = ?", example, text);
    return known?.[0] ?? this.#sql.run("INSERT INTO pairs VALUES (NULL, ?, ?)", example, text);
  }

  keptPair(row: number): unknown {
    return JSON.parse(this.#sql.value("SELECT pair FROM pairs WHERE id = ?", row));
  }

  #where(condition: string, ...values: unknown[]): StoredExample[] {
    return this.#sql.select<Row>(`${SELECT} ${condition}`, ...values).map(exampleOf);
  }
}

type Row = [id: number, pair: string, label: string, source: string, trusted: number];

const SELECT = `SELECT examples.id, pairs.pair, label, source, trusted
  FROM examples JOIN pairs ON pairs.id = examples.pair WHERE`;

function exampleOf([id, pair, label, source, trusted]: Row): StoredExample {
  return { id, pair: JSON.parse(pair), label: JSON.parse(label), source, trusted: trusted === 1 };
}
