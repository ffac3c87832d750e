import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import Database from "libsql";
import { InputError, LotsmanError, messageOf } from "../errors.ts";
import { migrate } from "./migrations.ts";
import { RunLog } from "./run-log.ts";

const WAIT_FOR_LOCK_MS = 60_000;
/** A long table is read so many rows at a time, so that its text is never held whole. */
const PAGE = 200;

export interface StoredExample {
  readonly id: number;
  readonly pair: unknown;
  readonly label: unknown;
  /** The file and line that it was learned from. */
  readonly source: string;
}

/** A model's rating on a learned pair. */
export interface StoredOpinion {
  readonly pairHash: string;
  /** A hash of how the model was asked. */
  readonly fingerprint: string;
  readonly rating: unknown;
}

/** Everything that Lotsman keeps, in one SQLite file. Values go in and out as JSON; their owners check their shape. */
export class Workspace {
  readonly folder: string;
  readonly runs = new RunLog({ select: this.#select.bind(this), run: this.#run.bind(this) });
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(folder: string) {
    this.folder = resolve(folder);
    this.#database = connect(this.folder);
  }

  setting(name: string): unknown {
    const [row] = this.#select<[string]>("SELECT value FROM settings WHERE name = ?", name);
    return row && JSON.parse(row[0]);
  }

  /** The values of those whose names start so, in the order of the names. */
  settingsUnder(prefix: string): unknown[] {
    const sql = "SELECT value FROM settings WHERE substr(name, 1, length(?1)) = ?1 ORDER BY name";
    return this.#select<[string]>(sql, prefix).map(([value]) => JSON.parse(value));
  }

  deleteSetting(name: string): void {
    this.#run("DELETE FROM settings WHERE name = ?", name);
  }

  saveSetting(name: string, value: unknown): void {
    this.#run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, JSON.stringify(value));
  }

  /** In the order of their ids. */
  examples(): StoredExample[] {
    return [...this.eachExample()];
  }

  *eachExample(): Generator<StoredExample> {
    for (let last: number | undefined = -1; last !== undefined; ) {
      const page: StoredExample[] = this.#examplesWhere("id > ? ORDER BY id LIMIT ?", last, PAGE);
      yield* page;
      last = page.at(-1)?.id;
    }
  }

  example(id: number): StoredExample | undefined {
    return this.#examplesWhere("id = ?", id)[0];
  }

  exampleFrom(source: string): StoredExample | undefined {
    return this.#examplesWhere("source = ?", source)[0];
  }

  /** Those whose query passes the test, in the order of their ids. No other example's card is read. */
  examplesWithQuery(isWanted: (query: string) => boolean): StoredExample[] {
    const sql = "SELECT json_group_array(json_array(pair ->> 'query', id)) FROM examples INDEXED BY examples_by_query";
    const all: [query: string, id: number][] = JSON.parse(this.#value(sql));
    const ids = all.filter(([query]) => isWanted(query)).map(([, id]) => id);
    return this.#examplesWhere("id IN (SELECT value FROM json_each(?)) ORDER BY id", JSON.stringify(ids));
  }

  exampleCount(): number {
    return this.#value("SELECT count(*) FROM examples");
  }

  /** Rises whenever an example is added, changed or deleted, by whatever process. */
  revision(): number {
    return this.#value("SELECT coalesce(max(revision), 0) FROM revisions");
  }

  /** The ids of the examples that were added, changed or deleted after that revision, in order. */
  examplesChangedSince(revision: number): number[] {
    const sql = "SELECT json_group_array(DISTINCT example) FROM revisions WHERE revision > ?";
    return (JSON.parse(this.#value(sql, revision)) as number[]).sort((a, b) => a - b);
  }

  /** Replaces the example with that id, or adds one where there is no id. */
  saveExample({ id, pair, label, source }: Omit<StoredExample, "id"> & { id?: number }): void {
    const values = [id ?? null, JSON.stringify(pair), JSON.stringify(label), source, new Date().toISOString()];
    this.#run("INSERT OR REPLACE INTO examples VALUES (?, ?, ?, ?, ?)", ...values);
  }

  deleteExample(id: number): void {
    this.#run("DELETE FROM examples WHERE id = ?", id);
  }

  /** The model saved under this name, unless it is damaged or what it was fitted from has changed since. */
  fit(name: string, fingerprint: string): unknown {
    const sql = "SELECT checksum, model FROM fits WHERE name = ? AND fingerprint = ?";
    const row = this.#statement(sql, true).get([name, fingerprint]) as [number, Buffer] | undefined;
    if (!row || crc32(row[1]) !== row[0]) return undefined;
    try {
      return deserialize(row[1]);
    } catch {
      // A newer Node wrote it, in a form that this one cannot read.
      return undefined;
    }
  }

  /** Unlike the other values, a model may hold maps and typed arrays. */
  saveFit(name: string, fingerprint: string, model: unknown): void {
    const bytes = serialize(model);
    this.#run("INSERT OR REPLACE INTO fits VALUES (?, ?, ?, ?)", name, fingerprint, crc32(bytes), bytes);
  }

  vector(embedder: string, textHash: string): Float32Array | undefined {
    const sql = "SELECT vector FROM vectors WHERE embedder = ? AND text_hash = ?";
    const [row] = this.#select<[ArrayBuffer]>(sql, embedder, textHash);
    return row && new Float32Array(new Uint8Array(row[0]).buffer);
  }

  saveVector(embedder: string, textHash: string, vector: Float32Array): void {
    const bytes = Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);
    this.#run("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", embedder, textHash, bytes);
  }

  /** What an outside service answered to the request with this key. */
  answer(key: string): unknown {
    // One row is fetched in a third of the time of a list, and every call asks for some.
    const row = this.#statement("SELECT answer FROM answers WHERE key = ?", true).get([key]) as [string] | undefined;
    return row && JSON.parse(row[0]);
  }

  saveAnswer(key: string, answer: unknown): void {
    this.#run("INSERT OR REPLACE INTO answers VALUES (?, ?, ?)", key, JSON.stringify(answer), new Date().toISOString());
  }

  /** The keys that start so, with their answers as JSON, a page at a time. */
  *answersUnder(prefix: string): Generator<[key: string, answer: string][]> {
    const sql = "SELECT key, answer FROM answers WHERE key > ? AND key < ? ORDER BY key LIMIT ?";
    for (let last: string | undefined = prefix; last !== undefined; ) {
      const page: [string, string][] = this.#select(sql, last, `${prefix}~`, PAGE);
      if (page.length > 0) yield page;
      last = page.at(-1)?.[0];
    }
  }

  deleteAnswer(key: string): void {
    this.#run("DELETE FROM answers WHERE key = ?", key);
  }

  opinions(assessor: string): StoredOpinion[] {
    const sql = "SELECT pair_hash, setup, vote FROM opinions WHERE assessor = ? ORDER BY pair_hash";
    const rows = this.#select<[string, string, string]>(sql, assessor);
    return rows.map(([pairHash, fingerprint, rating]) => ({ pairHash, fingerprint, rating: JSON.parse(rating) }));
  }

  opinionCount(assessor: string): number {
    return this.#select<[number]>("SELECT count(*) FROM opinions WHERE assessor = ?", assessor)[0]?.[0] ?? 0;
  }

  saveOpinion(assessor: string, { pairHash, fingerprint, rating }: StoredOpinion): void {
    this.#run(
      "INSERT OR REPLACE INTO opinions VALUES (?, ?, ?, ?)",
      assessor,
      pairHash,
      fingerprint,
      JSON.stringify(rating),
    );
  }

  testPairs(): [key: string, testSet: string][] {
    return this.#select("SELECT key, test_set FROM test_pairs");
  }

  addTestPair(key: string, testSet: string): void {
    this.#run("INSERT OR IGNORE INTO test_pairs VALUES (?, ?)", key, testSet);
  }

  releaseTestSet(testSet: string): void {
    this.#run("DELETE FROM test_pairs WHERE test_set = ?", testSet);
  }

  /** Makes a workspace in that folder that has this one's judge, and none of its runs or replies. */
  copyJudge(folder: string, embedder: string): void {
    const copy = new Workspace(folder);
    try {
      copy.#run("ATTACH ? AS original", join(this.folder, "workspace.db"));
      copy.#database.transaction(() => {
        for (const table of ["settings", "examples", "fits", "opinions"])
          copy.#run(`INSERT INTO ${table} SELECT * FROM original.${table}`);
        // The fits name the original's revisions, and not those that the copying has just made.
        copy.#run("DELETE FROM revisions");
        copy.#run("INSERT INTO revisions SELECT * FROM original.revisions");
        copy.#run("INSERT INTO vectors SELECT * FROM original.vectors WHERE embedder = ?", embedder);
      })();
      copy.#database.exec("DETACH original; PRAGMA wal_checkpoint(TRUNCATE)");
    } finally {
      copy.close();
    }
  }

  /** All of `work` is saved or none of it, and no other process writes meanwhile. */
  transaction<Result>(work: () => Result): Result {
    return this.#database.transaction(work).immediate();
  }

  close(): void {
    this.#database.close();
  }

  #examplesWhere(condition: string, ...values: unknown[]): StoredExample[] {
    const sql = `SELECT id, pair, label, source FROM examples WHERE ${condition}`;
    const rows = this.#select<[number, string, string, string]>(sql, ...values);
    return rows.map(([id, pair, label, source]) => ({ id, pair: JSON.parse(pair), label: JSON.parse(label), source }));
  }

  /** Of a query that always gives one row of one column. */
  #value<Value>(sql: string, ...values: unknown[]): Value {
    return (this.#statement(sql, true).get(values) as [Value])[0];
  }

  #select<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#statement(sql, true).all(values) as Row[];
  }

  #run(sql: string, ...values: unknown[]): void {
    try {
      this.#statement(sql).run(values);
    } catch (cause) {
      const mend = "Check its permissions and the free space on its disk.";
      throw new LotsmanError(`Cannot write to the workspace ${this.folder}: ${messageOf(cause)}. ${mend}`, { cause });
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

function connect(folder: string): Database.Database {
  const path = join(folder, "workspace.db");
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
    if (cause instanceof LotsmanError) throw cause;
    const mend = "If it is damaged, restore it from a copy; or set LOTSMAN_HOME to a folder that you can write to.";
    throw new InputError(`Cannot open the workspace ${path}: ${messageOf(cause)}. ${mend}`, { cause });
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
