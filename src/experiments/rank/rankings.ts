import { InputError } from "../../errors.ts";
import { topicOf } from "../../formats/judgments/judgment.ts";
import { nameOfSource, readTable, type TableSource } from "../../formats/read/table.ts";
import { groupBy } from "../../group-by.ts";
import { columnIn, QUERY_ID, queryIdIn } from "../../pairs/join.ts";
import { isKnownName } from "../../pairs/names.ts";
import { PART_NAMES } from "../../pairs/usual-names.ts";
import { idOf, scalarText } from "../../pairs/values.ts";

export interface Result {
  /** Its text, or its id where the file has no text. */
  readonly query: string;
  readonly queryId?: string | undefined;
  readonly id: string;
  readonly score: number;
  readonly where: string;
}

/** One ranker's results. */
export interface Ranking {
  readonly name: string;
  readonly results: readonly Result[];
  readonly notes: readonly string[];
}

/** A TREC run, or a table with a query, an id, and a score or a rank. With neither, its order is the ranking. */
export async function readRanking(source: TableSource, name: string): Promise<Ranking> {
  const notes = new Set<string>();
  const reading = {
    name: nameOfSource(source),
    isKnownColumn: (column: string) => isKnownName(column) || QUERY_ID.test(column),
    note: (sentence: string) => void notes.add(sentence),
  };
  const results: Result[] = [];
  let columns: Record<"query" | "id" | "score" | "rank", string> | undefined;
  for await (const row of readTable(source, {}, reading)) {
    const where = `${reading.name}, ${row.place}`;
    // A ranking that lacked a row would have other figures, so no row can be passed over.
    if ("problem" in row) throw new InputError(`${where}: ${row.problem}`);
    const { cells } = row;
    const named = (names: readonly string[]): string => columnIn(cells, names) ?? "";
    columns ??= {
      query: named(PART_NAMES.query),
      id: named(PART_NAMES.id),
      score: named(["score"]) || (Object.keys(cells).find((column) => /score|similarity/i.test(column)) ?? ""),
      rank: named(["rank", "position", "позиция", "ранг"]),
    };
    const queryId = queryIdIn(cells);
    const [query, id] = [scalarText(cells[columns.query]) || queryId, idOf(cells[columns.id])];
    if (!query || !id)
      throw new InputError(
        `${where} lacks a query or a whole id. Write it as QUERY_ID Q0 ID RANK SCORE NAME, or give the columns query, id and rank.`,
      );
    const order = columns.score || columns.rank;
    if (!order)
      notes.add(`${reading.name} has no column score or rank, so the order of its rows is taken as the ranking.`);
    const number = order ? Number(scalarText(cells[order]).replace(",", ".") || Number.NaN) : results.length;
    if (Number.isNaN(number)) throw new InputError(`${where}: its ${order} is not a number. Mend it.`);
    results.push({ query, queryId, id, score: columns.score ? number : -number, where });
  }
  if (results.length === 0) throw new InputError(`${reading.name} holds no results. Check what was meant to write it.`);
  if (results.length > 1 && results.every(({ score }) => score === results[0]?.score)) {
    notes.add(
      `Every result of ${reading.name} has the same ${columns?.score || columns?.rank}, so they are ordered by id, as in trec_eval.`,
    );
  }
  return { name, results, notes: [...notes] };
}

/** Each query's ids, best first. As in trec_eval, equal scores go by id, the greater first. */
export function orderOf(
  { results }: Ranking,
  queryKeyOf: (result: Result) => string,
  depth: number,
): Map<string, string[]> {
  const entries = [...groupBy(results, queryKeyOf)].map(([query, own]): [string, string[]] => {
    const [first, again] = [...groupBy(own, ({ id }) => id).values()].find(({ length }) => length > 1) ?? [];
    if (first && again)
      throw new InputError(
        `${again.where} ranks ${again.id} for ${topicOf(again)} again, after ${first.where}. Remove one.`,
      );
    const sorted = own.toSorted((a, b) => b.score - a.score || (a.id < b.id ? 1 : -1));
    return [query, sorted.slice(0, depth).map(({ id }) => id)];
  });
  return new Map(entries);
}
