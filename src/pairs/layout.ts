import { InputError } from "../errors.ts";
import type { Cells } from "../formats/cells.ts";
import type { Reading } from "../formats/read/row.ts";
import { listColumns, resolveChoice, withParents } from "./choice.ts";
import { QUERY_ID } from "./join.ts";
import { isCardKey, isPartName, keyOf, roleOf } from "./names.ts";
import type { ColumnChoice } from "./options.ts";
import type { Role } from "./pair.ts";
import { findParts, type Parts } from "./parts.ts";
import { labelsOf } from "./row-labels.ts";
import { searcherPartOf } from "./searcher.ts";
import { PART_NAMES } from "./usual-names.ts";
import { type Leaves, scalarText } from "./values.ts";
import { isVerdictRow } from "./verdict-columns.ts";

/** What each column was taken for. */
export interface ColumnUse {
  query: string;
  id: string | null;
  label: string | null;
  /** In a file of several raters: the column that names them, or the columns that hold their labels. */
  raters?: string[];
  context: string | null;
  /** The columns that say where and when the query was asked. */
  searcher?: string[];
  card: string[];
  /** Kept in the output, and never shown to a judge. */
  withheld: string[];
}

export interface FlatRow {
  cells: Cells;
  leaves: Leaves;
}

/** What its flat exports add to each annotation, beside the columns whose names give them away. */
const LABEL_STUDIO_COLUMNS = ["created_at", "updated_at"];

type Use = Role | "context" | "searcher" | "part" | "withheld";

/** What the caller needs of a file. */
export interface Purpose {
  /** A row that has an id may have an empty card, as a correction of a label does. */
  readonly idSuffices: boolean;
  /** In Lotsman's own output the caller reads the verdicts, so the choice of a column of labels is not worth a note. */
  readonly wantsVerdicts: boolean;
  /** Each rater's labels are read even where a column has the pair's final one. */
  readonly wantsVotes: boolean;
}

/** What a file's columns mean. It is settled on the first rows, and takes in the columns that later rows bring. */
export class Layout {
  readonly idSuffices: boolean;
  readonly #purpose: Purpose;
  readonly #firstRows: readonly Leaves[];
  readonly #reading: Reading;
  readonly #choice: ColumnChoice;
  readonly #uses = new Map<string, Use>();
  readonly #allowedKeys = new Map<string, boolean>();
  readonly #copies: ReadonlySet<string>;
  readonly #query: string;
  #holdsVerdicts: boolean;
  #parts: Parts;

  /** Throws an InputError where the rows cannot be pairs. */
  constructor(firstRows: readonly FlatRow[], choice: ColumnChoice, reading: Reading, purpose: Purpose) {
    const { idSuffices } = purpose;
    const columns = [...new Set(firstRows.flatMap(({ leaves }) => [...leaves.keys()]))];
    this.idSuffices = idSuffices;
    this.#purpose = purpose;
    this.#firstRows = firstRows.map(({ leaves }) => leaves);
    this.#reading = reading;
    this.#choice = resolveChoice(choice, columns, reading.name);
    this.#holdsVerdicts = firstRows.some(({ cells }) => isVerdictRow(cells));
    this.#parts = this.#findParts(columns);
    const labels = firstRows.map((row) => String(labelsOf(row, this.#parts).label ?? ""));
    const isCopy = (column: string): boolean =>
      (this.#holdsVerdicts && isCopied(column, firstRows)) ||
      followsLabel(column, labels, firstRows) ||
      (columns.includes("annotation_id") && LABEL_STUDIO_COLUMNS.includes(column));
    this.#copies = new Set(columns.filter(isCopy));
    if (this.#parts.query === null) {
      const mend = columns.some((column) => QUERY_ID.test(column))
        ? "Give the texts for its ids with --queries FILE and --cards FILE, or name the column with --query"
        : "Name it with --query";
      throw new InputError(`${reading.name} has no query column. ${mend}. ${listColumns(columns)}`);
    }
    this.#query = this.#parts.query;
    for (const column of columns) this.#uses.set(column, this.#decide(column));
    if (this.columns.card.length === 0 && !(idSuffices && this.#parts.id !== null)) {
      throw new InputError(
        `${reading.name} has no column that describes what is judged. Add one, such as a name or a text, ` +
          `or name it with --field ROLE=COLUMN, or give the cards with --cards FILE. ${listColumns(columns)}`,
      );
    }
  }

  get parts(): Parts & { query: string } {
    return { ...this.#parts, query: this.#query };
  }

  get columns(): ColumnUse {
    const { query, id, label, context } = this.parts;
    const raters = this.#raterColumns;
    const having = (isWanted: (use: Use) => boolean) =>
      [...this.#uses].filter(([, use]) => isWanted(use)).map(([column]) => column);
    const searcher = having((use) => use === "searcher");
    const withinLists = [...this.#allowedKeys].filter(([, isAllowed]) => !isAllowed).map(([path]) => path);
    const withheld = [...having((use) => use === "withheld"), ...withinLists];
    return {
      query,
      id,
      label,
      ...(raters.length > 0 && { raters }),
      context,
      ...(searcher.length > 0 && { searcher }),
      card: having(isRole),
      withheld,
    };
  }

  /** Call with each row before asking about its columns. */
  admit({ cells, leaves }: FlatRow): void {
    const late = [...leaves.keys()].filter((column) => !this.#uses.has(column));
    if (late.length === 0) return;
    if (late.some((column) => withParents(column).some(isPartName)) || isVerdictRow(cells)) {
      this.#holdsVerdicts ||= isVerdictRow(cells);
      this.#parts = this.#findParts([...this.#uses.keys(), ...late]);
      for (const column of this.#uses.keys()) this.#uses.set(column, this.#decide(column));
    }
    for (const column of late) this.#uses.set(column, this.#decide(column));
  }

  note(sentence: string): void {
    this.#reading.note(sentence);
  }

  useOf(column: string): Use {
    return this.#uses.get(column) ?? "withheld";
  }

  /** Whether it is a withheld "status", which the user has not asked to ignore. */
  isStatus(column: string): boolean {
    return /^(input_)?status$/.test(keyOf(column)) && !this.#choice.ignore?.includes(column);
  }

  isChosenField(column: string): boolean {
    return Object.hasOwn(this.#choice.fields ?? {}, column);
  }

  /** Whether a key of the objects in a list may be shown to a judge. */
  allowsWithin(column: string, key: string): boolean {
    const path = `${column}.${key}`;
    let isAllowed = this.#allowedKeys.get(path);
    if (isAllowed === undefined) {
      isAllowed = isCardKey(key, column);
      this.#allowedKeys.set(path, isAllowed);
    }
    return isAllowed;
  }

  #findParts(columns: readonly string[]): Parts {
    const [{ wantsVerdicts, wantsVotes }, holdsVerdicts] = [this.#purpose, this.#holdsVerdicts];
    const note = holdsVerdicts && wantsVerdicts ? () => {} : this.#reading.note;
    return findParts({
      columns,
      rows: this.#firstRows,
      choice: this.#choice,
      wantsVotes,
      needsLabels: this.idSuffices,
      holdsVerdicts,
      note,
    });
  }

  get #raterColumns(): string[] {
    const { rater, raters, votes } = this.#parts;
    return [rater, ...raters, votes].filter((column) => column !== null);
  }

  #decide(column: string): Use {
    const { query, id, label, context } = this.parts;
    const { fields = {}, ignore = [] } = this.#choice;
    if (column === query || column === id || column === label || this.#raterColumns.includes(column)) return "part";
    for (const name of withParents(column)) {
      if (ignore.includes(name) || name === label) return "withheld";
      const use = name === context ? "context" : Object.hasOwn(fields, name) ? fields[name] : undefined;
      if (use) return name === column || roleOf(column.slice(name.length + 1)) ? use : "withheld";
    }
    if (searcherPartOf(column)) return "searcher";
    const isSpare = this.#copies.has(column) || column.startsWith(`${query}_`) || isSpareQuery(column);
    return (isSpare ? null : roleOf(column)) ?? "withheld";
  }
}

export function isRole(use: Use): use is Role {
  return use !== "context" && use !== "searcher" && use !== "part" && use !== "withheld";
}

/** A verdict repeats the query and the id under its own names; the columns that it took them from are no card. */
function isCopied(column: string, rows: readonly FlatRow[]): boolean {
  const judged = rows.filter(({ cells }) => cells.status === "judged");
  const repeats = (field: string) =>
    judged.every(({ cells, leaves }) => field in cells && scalarText(leaves.get(column)) === scalarText(cells[field]));
  return judged.length > 0 && roleOf(column) === "other" && (repeats("query") || repeats("id"));
}

/** Under any name, a column whose value the label alone decides is the label again. Few rows could be chance. */
function followsLabel(column: string, labels: readonly string[], rows: readonly FlatRow[]): boolean {
  const pairs = rows.map(({ leaves }, at) => [labels[at], scalarText(leaves.get(column))] as const);
  const filled = pairs.filter(([grade, value]) => grade && value);
  const byLabel = new Map(filled);
  const isDecided = filled.every(([grade, value]) => byLabel.get(grade) === value);
  return roleOf(column) === "other" && filled.length >= 20 && isDecided && new Set(byLabel.values()).size > 1;
}

/** A second name for the query would put the query's own words in the card. Only `text` can be either. */
function isSpareQuery(column: string): boolean {
  const key = keyOf(column);
  return key !== "text" && key !== "текст" && PART_NAMES.query.includes(key);
}
