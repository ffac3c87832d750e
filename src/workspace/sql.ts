import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { InputError, LotsmanError, messageOf } from "../errors.ts";
import { migrate } from "./migrations.ts";

const WAIT_FOR_LOCK_MS = 60_000;

/** A workspace's database. Whatever fails in it throws an error that names the cause. */
export class Sql {
  readonly path: string;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(folder: string) {
    this.path = join(folder, "workspace.db");
    this.#database = connect(folder, this.path);
  }

  select<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#guarded(() => this.#statement(sql, true).all(values) as Row[]);
  }

  /** It takes a third of the time of `select`. */
  first<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#guarded(() => this.#statement(sql, true).get(values) as Row | undefined);
  }

  /** Of a query that always gives one row of one column. */
  value<Value>(sql: string, ...values: unknown[]): Value {
    return (this.first(sql, ...values) as [Value])[0];
  }

  /** Returns the id of the row that was last inserted. */
  run(sql: string, ...values: unknown[]): number {
    return this.#guarded(() => Number(this.#statement(sql).run(values).lastInsertRowid));
  }

  /** Several statements, with no values. */
  script(sql: string): void {
    this.#guarded(() => this.#database.exec(sql));
  }

  /** All of `work` is saved or none of it, and no other process writes meanwhile. A dry run saves none. */
  transaction<Result>(work: () => Result, { dryRun }: { dryRun?: boolean | undefined } = {}): Result {
    this.script("BEGIN IMMEDIATE");
    try {
      const result = work();
      if (!dryRun) this.script("COMMIT");
      return result;
    } finally {
      // On a full disk SQLite has rolled back by itself.
      if (this.#database.inTransaction) this.script("ROLLBACK");
    }
  }

  /** Reads every page, and throws if one is damaged. */
  verify(): void {
    const found = this.value<string>("PRAGMA quick_check(1)");
    if (found !== "ok") throw new LotsmanError(damaged(this.path, found.split("\n").at(-1) ?? found));
  }

  close(): void {
    this.#database.close();
  }

  #guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      throw new LotsmanError(explain(cause, this.path), { cause });
    }
  }

  #statement(sql: string, givesRows = false): Database.Statement {
    const known = this.#statements.get(sql);
    if (known) return known;
    const statement = givesRows ? this.#database.prepare(sql).raw() : this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function explain(cause: unknown, path: string): string {
  const [said, code = ""] = [messageOf(cause), (cause as { code?: string }).code];
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return damaged(path, said);
  if (/^SQLITE_(FULL|IOERR)/.test(code))
    return `Cannot write to the workspace ${path}: its disk is full or failing (${said}). Make free space, and try again.`;
  if (/^SQLITE_READONLY/.test(code)) return `Cannot write to the workspace ${path}: ${said}. Check its permissions.`;
  if (/^SQLITE_(BUSY|LOCKED)/.test(code))
    return `Another process has kept the workspace ${path} locked for a minute. Let it finish, and try again.`;
  return `Cannot use the workspace ${path}: ${said}. Check its permissions, or set LOTSMAN_HOME to a folder that you can write to.`;
}

function damaged(path: string, found: string): string {
  return `The workspace ${path} is damaged (${found}). Restore it from a copy, save what is left with sqlite3's .recover command, or set LOTSMAN_HOME to another folder.`;
}

function connect(folder: string, path: string): Database.Database {
  let database: Database.Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    database = new Database(path);
    database.exec(`PRAGMA busy_timeout = ${WAIT_FOR_LOCK_MS}`);
    migrate(database, path);
    writeAhead(database);
    return database;
  } catch (cause) {
    database?.close();
    throw cause instanceof LotsmanError ? cause : new InputError(explain(cause, path), { cause });
  }
}

/** Lets each reply be saved at once, without a wait for the disk, and lets one run read while another writes. */
function writeAhead(database: Database.Database): void {
  try {
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  } catch {
    // Another process is switching it this moment, or the file is read-only. The slower journal is as safe.
  }
}
