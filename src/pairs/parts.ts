import { chosenColumns, withParents } from "./choice.ts";
import { keyOf, withoutCardName } from "./names.ts";
import type { ColumnChoice } from "./options.ts";
import { PART_NAMES, type Part } from "./usual-names.ts";
import { isFinding } from "./verdict-columns.ts";

export interface Parts extends Record<Part, string | null> {
  /** The column that `label` corrects, which stands in where `label` is blank. */
  uncorrectedLabel: string | null;
}

export interface PartsQuestion {
  columns: readonly string[];
  choice: ColumnChoice;
  /** Whether the file is Lotsman's own output. */
  holdsVerdicts: boolean;
  note(sentence: string): void;
}

/** Which column is the query, the id, the label and the context: the user's choice, or else the likeliest name. */
export function findParts({ columns, choice, holdsVerdicts, note }: PartsQuestion): Parts {
  const chosen = new Set(chosenColumns(choice));
  const free = columns.filter(
    (column) => !withParents(column).some((name) => chosen.has(name)) && !(holdsVerdicts && isFinding(column)),
  );

  const labels = choice.label === undefined ? [...candidates("label", free), ...quepidRating(free)] : [choice.label];
  const [label = null, ...otherLabels] = labels;
  const isCorrected = label !== null && keyOf(label) === "relevance_new";
  const uncorrectedLabel = (isCorrected && otherLabels.find((column) => keyOf(column) === "relevance")) || null;
  if (uncorrectedLabel) {
    note(`${label} was preferred to ${uncorrectedLabel}, which counts only where ${label} is blank.`);
  } else if (otherLabels.length > 0) {
    note(`The labels are taken from ${label}, not ${otherLabels.join(" or ")}. Pass --label to choose another.`);
  }
  if (holdsVerdicts && choice.label === undefined) {
    note('The column "label" holds earlier verdicts, so it is withheld. If people corrected it, pass --label label.');
  }
  return {
    query: choice.query ?? candidates("query", free)[0] ?? null,
    id: choice.id ?? candidates("id", free)[0] ?? null,
    context: choice.context ?? candidates("context", free.flatMap(withParents))[0] ?? null,
    label,
    uncorrectedLabel,
  };
}

/** The likeliest first. An id may sit inside the card, as `org.permalink` does. */
function candidates(part: Part, columns: readonly string[]): string[] {
  const keys = columns.map(keyOf);
  const named = (among: string[]) =>
    PART_NAMES[part].flatMap((name) => columns.filter((_, index) => among[index] === name));
  return part === "id" ? [...named(keys), ...named(keys.map(withoutCardName))] : named(keys);
}

/** Quepid exports query, docid, rating. Anywhere else a rating may be the customers'. */
function quepidRating(columns: readonly string[]): string[] {
  const keys = columns.map(keyOf);
  return keys.includes("query") && keys.includes("docid") ? columns.filter((_, index) => keys[index] === "rating") : [];
}
