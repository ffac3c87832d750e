import { groupBy } from "../group-by.ts";
import { isPartName, roleOf } from "./names.ts";
import type { Field, Pair } from "./pair.ts";
import { cellsOfSearcher } from "./searcher.ts";
import { isClosure } from "./status.ts";

/** A pair as a row that is read back as the same pair, with no flags. A field keeps its name if that tells its role. */
export function cellsOf({ query, id, queryId, context, searcher, card }: Pair): Record<string, string | null> {
  const columnOf = ({ name, role, text }: Field, at: number): string => {
    if ((roleOf(name) === role && !isPartName(name)) || (name === "status" && isClosure(text))) return name;
    return role === "other" ? `description_${at + 1}` : role;
  };
  const columns = groupBy(card.entries(), ([at, field]) => columnOf(field, at));
  const fields = [...columns].map(([column, own]) => [column, own.map(([, { text }]) => text).join(", ")]);
  return {
    query,
    id,
    ...(queryId && { query_id: queryId }),
    ...(context && { context }),
    ...cellsOfSearcher(searcher),
    ...Object.fromEntries(fields),
  };
}
