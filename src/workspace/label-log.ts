import type { Sql } from "./sql.ts";

export interface StoredBatch {
  readonly id: number;
  /** One `learn`, or one reviewer's labels of one day. */
  readonly kind: "learn" | "review";
  /** The names of the files, or of the reviewer. */
  readonly source: string;
  readonly scale: unknown;
  readonly givenAt: string;
}

export interface StoredLabel {
  readonly id: number;
  readonly batch: number;
  /** The same for all the labels of one pair, and the id of its example. */
  readonly example: number;
  /** The row of `pairs` that has the pair as it came with this label. */
  readonly pair: number;
  readonly label: number | string;
  /** The pair's current label when this one was given. */
  readonly previous: number | string | null;
  readonly rater: string | null;
  readonly source: string;
  readonly trusted: boolean;
  readonly givenAt: string;
  readonly forgotten: boolean;
}

/** Labels that can be taken back together. */
export type Selection =
  { readonly kind: "batch" | "label"; readonly name: number } | { readonly kind: "rater"; readonly name: string };

export interface Counts {
  readonly labels: number;
  readonly pairs: number;
  readonly trusted: number;
  readonly forgotten: number;
}

const COLUMN_OF = { batch: "batch", label: "id", rater: "rater" } as const;
const FORGOTTEN = `(${Object.entries(COLUMN_OF)
  .map(
    ([kind, column]) => `EXISTS (SELECT 1 FROM retractions AS r
      WHERE r.kind = '${kind}' AND r.name = +labels.${column} AND r.last_label >= labels.id AND r.undone_at IS NULL)`,
  )
  .join(" OR ")})`;
const LABEL = `json_object('id', id, 'batch', batch, 'example', example, 'pair', pair, 'label', json(label),
  'previous', json(previous), 'rater', rater, 'source', source, 'trusted', json(iif(trusted, 'true', 'false')),
  'givenAt', given_at, 'forgotten', json(iif(${FORGOTTEN}, 'true', 'false')))`;
const COUNTS = `count(*), count(DISTINCT example), sum(trusted), sum(${FORGOTTEN})`;
const FROM_REVIEW = "batch IN (SELECT id FROM batches WHERE kind = 'review')";
const IS_CHANGE = `(${FROM_REVIEW} OR previous != label)`;

/** Every label that was ever given. Rows are only added: to take labels back is to add a retraction. */
export class LabelLog {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  addBatch({ kind, source, scale, givenAt }: Omit<StoredBatch, "id">): number {
    const sql = "INSERT INTO batches VALUES (NULL, ?, ?, ?, ?)";
    return this.#sql.run(sql, kind, source, JSON.stringify(scale), givenAt);
  }

  batches(): StoredBatch[] {
    return this.#sql
      .select<[number, StoredBatch["kind"], string, string, string]>("SELECT * FROM batches ORDER BY id")
      .map(([id, kind, source, scale, givenAt]) => ({ id, kind, source, scale: JSON.parse(scale), givenAt }));
  }

  /** That of the newest label. */
  get lastBatch(): number | undefined {
    return this.#sql.first<[number]>("SELECT batch FROM labels ORDER BY id DESC")?.[0];
  }

  add(given: Omit<StoredLabel, "id" | "forgotten">): number {
    const { batch, example, pair, label, previous, rater, source, trusted, givenAt } = given;
    const labels = [JSON.stringify(label), previous === null ? null : JSON.stringify(previous)];
    const values = [batch, example, pair, ...labels, rater, source, Number(trusted), givenAt];
    return this.#sql.run("INSERT INTO labels VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", ...values);
  }

  /** In the order in which they were given, as all the lists here are unless they say otherwise. */
  all(): StoredLabel[] {
    return this.#where("1");
  }

  ofExamples(ids: readonly number[]): StoredLabel[] {
    return this.#where("example IN (SELECT value FROM json_each(?))", JSON.stringify(ids));
  }

  /** All the labels of each pair that has several untrusted ones, one of them with a rater. */
  ofPairsWithRaters(): StoredLabel[] {
    return this.#where(`example IN (SELECT example FROM labels WHERE NOT trusted
      GROUP BY example HAVING count(*) > 1 AND count(rater) > 0)`);
  }

  trusted(): StoredLabel[] {
    return this.#where("trusted");
  }

  selected({ kind, name }: Selection): StoredLabel[] {
    return this.#where(`${COLUMN_OF[kind]} = ?`, name);
  }

  /** Those that still count. */
  fromReviewer(rater: string | null): StoredLabel[] {
    return this.#where(`${FROM_REVIEW} AND rater IS ? AND NOT ${FORGOTTEN}`, rater);
  }

  withSourceLike(pattern: string): StoredLabel[] {
    return this.#where(`${FROM_REVIEW} AND source GLOB ?`, pattern);
  }

  /** The labels from Review, and the others that differed from their pair's label. The newest come first. */
  changes(offset: number, limit: number): { total: number; labels: StoredLabel[] } {
    const page = `id IN (SELECT id FROM labels WHERE ${IS_CHANGE} ORDER BY id DESC LIMIT ? OFFSET ?)`;
    const total = this.#sql.value<number>(`SELECT count(*) FROM labels WHERE ${IS_CHANGE}`);
    return { total, labels: this.#where(page, limit, offset).reverse() };
  }

  countsBy<Key>(column: "batch" | "rater"): Map<Key, Counts & { raters: number }> {
    const sql = `SELECT ${column}, ${COUNTS}, count(DISTINCT rater) FROM labels
      WHERE ${column} IS NOT NULL GROUP BY ${column}`;
    const rows = this.#sql.select<[Key, number, number, number, number, number]>(sql);
    return new Map(
      rows.map(([key, labels, pairs, trusted, forgotten, raters]) => [
        key,
        { labels, pairs, trusted, forgotten, raters },
      ]),
    );
  }

  /** It covers the labels that there are now, and no later ones. */
  retract({ kind, name }: Selection): void {
    const sql = "INSERT INTO retractions VALUES (NULL, ?, ?, (SELECT max(id) FROM labels), ?, NULL)";
    this.#sql.run(sql, kind, name, new Date().toISOString());
  }

  /** Whether there was a retraction to undo. */
  undoRetraction({ kind, name }: Selection): boolean {
    const standing = "kind = ? AND name = ? AND undone_at IS NULL";
    if (!this.#sql.first(`SELECT 1 FROM retractions WHERE ${standing}`, kind, name)) return false;
    this.#sql.run(`UPDATE retractions SET undone_at = ? WHERE ${standing}`, new Date().toISOString(), kind, name);
    return true;
  }

  #where(condition: string, ...values: unknown[]): StoredLabel[] {
    return this.#sql
      .select<[string]>(`SELECT ${LABEL} FROM labels WHERE ${condition} ORDER BY id`, ...values)
      .map(([label]) => JSON.parse(label));
  }
}
