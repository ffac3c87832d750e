// Qrels and the like hold only ids. These files give the ids their texts.

import { isDeepStrictEqual } from "node:util";
import { InputError } from "../errors.ts";
import type { Cells } from "../formats/cells.ts";
import { topicOf } from "../formats/judgments/judgment.ts";
import type { Reading, Row } from "../formats/read/row.ts";
import { nameOfSource, readTable } from "../formats/read/table.ts";
import { isKnownName, keyOf, roleOf } from "./names.ts";
import type { ReadOptions } from "./options.ts";
import { PART_NAMES } from "./usual-names.ts";
import { idOf, scalarText } from "./values.ts";

export type JoinOptions = Pick<ReadOptions, "cards" | "queries">;

export interface Joined {
  /** Where an id has several cards, only the one for this topic will do. */
  cardOf(id: string, topic: string | undefined): Cells | undefined;
  /** By the query's id: the query, and its context if it has one. */
  readonly queries: ReadonlyMap<string, Cells>;
}

export const QUERY_ID = /^(qid|query[ _.]?id|topic([ _.]?id)?)$/i;
const CERTAIN_QUERY = PART_NAMES.query.filter((name) => name !== "text" && name !== "текст");

export function columnIn(cells: Cells, names: readonly string[]): string | undefined {
  const columns = Object.keys(cells);
  const keys = columns.map(keyOf);
  return columns[keys.indexOf(names.find((name) => keys.includes(name)) ?? "\n")];
}

export function queryIdIn(cells: Cells): string | undefined {
  const column = Object.keys(cells).find((name) => QUERY_ID.test(name)) ?? "";
  // Beside a query, a bare "topic" is as likely its subject.
  const isSubject = keyOf(column) === "topic" && columnIn(cells, CERTAIN_QUERY) !== undefined;
  return isSubject ? undefined : (idOf(cells[column]) ?? undefined);
}

export async function readJoined(options: JoinOptions, note: Reading["note"]): Promise<Joined> {
  const cards = new Map<string, { topics: string[]; card: Cells }[]>();
  const queries = new Map<string, Cells>();
  const addQuery = (id: string | null | undefined, cells: Cells, column: string | undefined): void => {
    const context = columnIn(cells, PART_NAMES.context);
    if (id && column) queries.set(id, { query: cells[column], ...(context && { [context]: cells[context] }) });
  };
  for await (const { cells, where } of rowsOf(options.cards, note)) {
    const id = idOf(cells[columnIn(cells, PART_NAMES.id) ?? ""]);
    if (!id) continue;
    // Only the Yandex Maps export calls its queries Text.
    const query = columnIn(cells, "permalink" in cells ? PART_NAMES.query : CERTAIN_QUERY);
    const context = columnIn(cells, PART_NAMES.context);
    const fields = Object.entries(cells).filter(([name]) => name !== query && name !== context && roleOf(name));
    const [card, earlier] = [Object.fromEntries(fields), cards.get(id) ?? []];
    const topics = [queryIdIn(cells) ?? [], query ? topicOf({ query: scalarText(cells[query]) }) : []].flat();
    if (topics.length === 0 && earlier.some((other) => !isDeepStrictEqual(other.card, card))) {
      throw new InputError(`${where}: the id ${id} already has another card. Remove one.`);
    }
    cards.set(id, [...earlier, { topics, card }]);
    addQuery(topics[0], cells, query);
  }
  if (options.cards !== undefined && cards.size === 0)
    throw new InputError(`No card in ${options.cards} has an id. Give it a column id or doc_id.`);
  for await (const { cells, where } of rowsOf(options.queries, note)) {
    const [id, query] = [
      queryIdIn(cells) ?? idOf(cells[columnIn(cells, ["id"]) ?? ""]),
      columnIn(cells, [...PART_NAMES.query, "title"]),
    ];
    if (!id || !query)
      throw new InputError(`${where} lacks an id or a query. Give --queries the columns query_id and query.`);
    addQuery(id, cells, query);
  }
  return {
    queries,
    cardOf(id, topic = "") {
      const [first, ...others] = cards.get(id) ?? [];
      if (others.every(({ card }) => isDeepStrictEqual(card, first?.card))) return first?.card;
      return cards.get(id)?.find(({ topics }) => topics.includes(topic))?.card;
    },
  };
}

/** Each row with its query and its card. A row's own cells are kept. With `idsSuffice`, what is not found is no fault. */
export async function* joined(
  rows: AsyncIterable<Row>,
  options: JoinOptions,
  reading: Reading,
  idsSuffice: boolean,
): AsyncGenerator<Row> {
  const { cardOf, queries } = await readJoined(options, reading.note);
  for await (const row of rows) {
    if ("problem" in row) {
      yield row;
      continue;
    }
    const [queryId, id] = [queryIdIn(row.cells), idOf(row.cells[columnIn(row.cells, PART_NAMES.id) ?? ""])];
    const queryColumn = columnIn(row.cells, PART_NAMES.query);
    const text = scalarText(row.cells[queryColumn ?? ""]);
    const lacksQuery = queryId !== undefined && !queryColumn;
    const query = lacksQuery ? (queries.get(queryId) ?? (idsSuffice ? { query: queryId } : undefined)) : {};
    const card =
      options.cards === undefined
        ? {}
        : (cardOf(id ?? "", topicOf({ query: text, queryId })) ?? (idsSuffice ? {} : undefined));
    const { place, progress } = row;
    if (!query) yield { place, progress, problem: `the query ${queryId} has no text. Give it in --queries FILE.` };
    else if (!card)
      yield {
        place,
        progress,
        problem: `${options.cards} has no card with the id ${id} for this query. Add it there.`,
      };
    else yield { place, progress, cells: { ...query, ...row.cells, ...card, ...row.cells } };
  }
}

async function* rowsOf(
  path: string | undefined,
  note: Reading["note"],
): AsyncGenerator<{ cells: Cells; where: string }> {
  if (path === undefined) return;
  const reading = {
    name: nameOfSource(path),
    isKnownColumn: (name: string) => isKnownName(name) || QUERY_ID.test(name),
    mayBeTexts: true,
    note,
  };
  for await (const row of readTable(path, {}, reading)) {
    const where = `${reading.name}, ${row.place}`;
    if ("problem" in row) throw new InputError(`${where}: ${row.problem}`);
    yield { cells: row.cells, where };
  }
}
