import type Database from "libsql";
import { InputError } from "../errors.ts";

/** Entry N takes a workspace from format N to N + 1. A released entry never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
   CREATE TABLE examples (
     id INTEGER PRIMARY KEY,
     pair TEXT NOT NULL,
     label TEXT NOT NULL,
     source TEXT NOT NULL,
     learned_at TEXT NOT NULL
   ) STRICT;
   CREATE TABLE fits (name TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, model TEXT NOT NULL) STRICT;
   CREATE TABLE vectors (
     embedder TEXT NOT NULL,
     text_hash TEXT NOT NULL,
     vector BLOB NOT NULL,
     PRIMARY KEY (embedder, text_hash)
   ) STRICT;
   CREATE TABLE runs (
     id TEXT PRIMARY KEY,
     started_at TEXT NOT NULL,
     finished_at TEXT NOT NULL,
     summary TEXT NOT NULL
   ) STRICT;`,
  `CREATE TABLE answers (key TEXT PRIMARY KEY, answer TEXT NOT NULL, answered_at TEXT NOT NULL) STRICT;
   CREATE TABLE opinions (
     assessor TEXT NOT NULL,
     pair_hash TEXT NOT NULL,
     setup TEXT NOT NULL,
     vote TEXT NOT NULL,
     PRIMARY KEY (assessor, pair_hash)
   ) STRICT;`,
  `ALTER TABLE runs ADD COLUMN name TEXT;
   ALTER TABLE runs ADD COLUMN notes TEXT NOT NULL DEFAULT '[]';
   ALTER TABLE runs ADD COLUMN archived INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE runs ADD COLUMN plan TEXT NOT NULL DEFAULT 'null';
   ALTER TABLE runs ADD COLUMN experiment TEXT;
   CREATE TABLE traces (id INTEGER PRIMARY KEY, run TEXT NOT NULL, block BLOB NOT NULL) STRICT;
   CREATE INDEX traces_by_run ON traces (run);
   CREATE TABLE test_pairs (key TEXT NOT NULL, test_set TEXT NOT NULL, PRIMARY KEY (test_set, key)) STRICT;`,
  `CREATE TABLE revisions (revision INTEGER PRIMARY KEY, example INTEGER NOT NULL) STRICT;
   CREATE TRIGGER example_added AFTER INSERT ON examples
     BEGIN INSERT INTO revisions (example) VALUES (NEW.id); END;
   CREATE TRIGGER example_changed AFTER UPDATE ON examples
     BEGIN INSERT INTO revisions (example) SELECT OLD.id UNION SELECT NEW.id; END;
   CREATE TRIGGER example_deleted AFTER DELETE ON examples
     BEGIN INSERT INTO revisions (example) VALUES (OLD.id); END;
   CREATE INDEX examples_by_query ON examples (pair ->> 'query');
   CREATE INDEX examples_by_source ON examples (source);
   DROP TABLE fits;
   CREATE TABLE fits (
     name TEXT PRIMARY KEY,
     fingerprint TEXT NOT NULL,
     checksum INTEGER NOT NULL,
     model BLOB NOT NULL
   ) STRICT;`,
];

/** Brings the database to the newest format, wholly or not at all. A newer one is refused untouched. */
export function migrate(database: Database.Database, path: string, migrations = MIGRATIONS): void {
  const pending = (): readonly string[] => {
    const [format] = database.prepare("PRAGMA user_version").raw().get() as [number];
    if (format <= migrations.length) return migrations.slice(format);
    throw new InputError(
      `The workspace ${path} has format ${format}, written by a newer Lotsman; this one reads formats up to ` +
        `${migrations.length}. Upgrade Lotsman, or set LOTSMAN_HOME to another folder.`,
    );
  };
  if (pending().length === 0) return;
  database
    .transaction(() => {
      // Asked again under the lock: another process may have migrated meanwhile.
      for (const migration of pending()) database.exec(migration);
      database.exec(`PRAGMA user_version = ${migrations.length}`);
    })
    .immediate();
}
