import type { Sql } from "./sql.ts";

export interface Assignment {
  readonly reviewer: string;
  /** Names a pair. */
  readonly key: string;
  readonly state: "held" | "skipped";
  /** In milliseconds since 1970. */
  readonly madeAt: number;
}

/** Which reviewer has which pairs in hand, and which they have skipped. */
export class Assignments {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** In the order in which they were saved. */
  all(): Assignment[] {
    return this.#sql
      .select<[string, string, Assignment["state"], number]>("SELECT * FROM assignments ORDER BY rowid")
      .map(([reviewer, key, state, madeAt]) => ({ reviewer, key, state, madeAt }));
  }

  save({ reviewer, key, state, madeAt }: Assignment): void {
    this.#sql.run("INSERT OR REPLACE INTO assignments VALUES (?, ?, ?, ?)", reviewer, key, state, madeAt);
  }

  delete({ reviewer, key }: Pick<Assignment, "reviewer" | "key">): void {
    this.#sql.run("DELETE FROM assignments WHERE reviewer = ? AND key = ?", reviewer, key);
  }
}
