// Several raters' labels in one file: in a row each, in a column each, or in a list.
import { isCells } from "../formats/cells.ts";
import { groupBy } from "../group-by.ts";
import { majorityOf } from "../metrics/votes.ts";
import { keyOf, roleOf } from "./names.ts";
import { gradeOf, likeliestScale, type RawLabel } from "./scale.ts";
import { NOT_A_RATER, RATER_WORDS } from "./usual-names.ts";
import { type Leaves, rawLabel, scalarText } from "./values.ts";

export interface RawVote {
  readonly rater: string | null;
  readonly label: RawLabel;
}

/** A vote in a list of bare labels is known only by its place, as "#2", which says nothing of who cast it. */
export function isNamed(rater: string | null): rater is string {
  return rater !== null && !/^#\d+$/.test(rater);
}

/** Takes `[1, 0, 1]`, or `[{rater, label}]`. */
export function votesInList(list: unknown): RawVote[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((item, at) => {
    const [label, rater] = isCells(item) ? [rawLabel(item.label), scalarText(item.rater)] : [rawLabel(item), ""];
    return label === null ? [] : { rater: rater || `#${at + 1}`, label };
  });
}

/** For a reader of one row, which has no scale yet and knows nothing of the raters. */
export function majorityLabel(votes: readonly RawVote[]): RawLabel | null {
  const labels = votes.map(({ label }) => label);
  if (new Set(labels).size < 2) return labels[0] ?? null;
  const scale = likeliestScale(labels);
  const rankOf = (label: RawLabel): number =>
    typeof label === "number" || /^-?\d+([.,]\d+)?$/.test(String(label))
      ? Number(String(label).replace(",", "."))
      : (gradeOf(scale, label) ?? labels.map(String).sort().indexOf(String(label)));
  const ranks = labels.map(rankOf);
  return labels[ranks.indexOf(majorityOf(ranks))] ?? null;
}

const RATER_COLUMN = new RegExp(`^(${RATER_WORDS.join("|")})_(?!(?:.+_)?(?:${NOT_A_RATER.join("|")})$).+$`);
const MOST_LABELS = 12;

/** The columns that each hold one rater's labels: those named alike, as Annotator1 and Annotator2 are, or those of a Quepid book. */
export function raterColumns(columns: readonly string[], rows: readonly Leaves[]): string[] {
  const valuesIn = (column: string): Set<string> =>
    new Set(rows.map((row) => scalarText(row.get(column))).filter(Boolean));
  const holdsLabels = (column: string): boolean =>
    valuesIn(column).size <= MOST_LABELS && [...valuesIn(column)].every(({ length }) => length <= 30);
  const alike = groupBy(columns.filter(holdsLabels), (column) => RATER_COLUMN.exec(keyOf(column))?.[1]);
  const named = [...alike].find(([word, { length }]) => word !== undefined && length > 1)?.[1];
  if (named) return named;

  // A book's CSV has query, docid, and a column under each person's own name.
  const [query = "", id = "", ...people] = columns;
  const isRatings = (column: string): boolean =>
    (RATER_COLUMN.test(keyOf(column)) || (roleOf(column) === "other" && /[ @]/.test(column))) &&
    [...valuesIn(column)].every((value) => /^\d(\.0)?$/.test(value));
  return keyOf(query) === "query" && keyOf(id) === "docid" && people.every(isRatings) ? people : [];
}
