import type { Sql } from "./sql.ts";

export interface AuditLabel {
  readonly id: number;
  /** The pair's place in the run. */
  readonly at: number;
  readonly label: number | string;
  readonly rater: string | null;
}

/** The labels of blind audits. They measure the judge, so they are kept apart from those that teach it. */
export class AuditLog {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** In the order given, without those that were undone. */
  of(run: string): AuditLabel[] {
    const sql = "SELECT id, at, label, rater FROM audit_labels WHERE run = ? AND undone_at IS NULL ORDER BY id";
    return this.#sql
      .select<[number, number, string, string | null]>(sql, run)
      .map(([id, at, label, rater]) => ({ id, at, label: JSON.parse(label), rater }));
  }

  add(run: string, { at, label, rater }: Omit<AuditLabel, "id">): void {
    const sql = "INSERT INTO audit_labels VALUES (NULL, ?, ?, ?, ?, ?, NULL)";
    this.#sql.run(sql, run, at, JSON.stringify(label), rater, new Date().toISOString());
  }

  undo(id: number): void {
    this.#sql.run("UPDATE audit_labels SET undone_at = ? WHERE id = ?", new Date().toISOString(), id);
  }
}
