import type { Label } from "../pairs/scale.ts";
import type { Reading } from "./parse/reader.ts";

/** What mistakes can be sliced by. */
export interface Traits {
  readonly title: string;
  readonly rubric: string;
  /** What the query wants, then any constraints and "repaired". */
  readonly queryKinds: readonly string[];
}

/** How a verdict came about. */
export interface Working {
  /** The hash of each line that pruning kept. */
  readonly kept: readonly number[];
  /** What the fast tier would have said, where a model was asked. */
  readonly fast?: { readonly label: Label; readonly confidence: number };
}

export function traitsOf({ title, rubric, query, wasRepaired }: Reading): Traits {
  const wants = query.kinds.length > 0 ? "kind of venue" : query.sellers.length > 0 ? "item or service" : "other";
  const constraints = new Set(query.constraints.map(({ kind }) => `with ${kind}`));
  return {
    title: title.slice(0, 120),
    rubric,
    queryKinds: [wants, ...constraints, ...(wasRepaired ? ["repaired"] : [])],
  };
}
