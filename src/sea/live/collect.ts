import { CallError, Stop } from "../../calls/errors.ts";

export interface Collected<Item> {
  readonly items: readonly Item[];
  /** Why they may not be all. */
  readonly doubt?: string | undefined;
}

const MOST_PASSES = 3;

/**
 * Reads a list that may change while it is read. A pass fills `found` by id, and returns whether it has proved that to
 * be the whole list; if not, it is made again. A fault is thrown only if nothing came before it.
 */
export async function collect<Item>(
  pass: (found: Map<string, Item>, before: ReadonlyMap<string, Item> | undefined) => Promise<boolean>,
): Promise<Collected<Item>> {
  let before: Map<string, Item> | undefined;
  for (let passes = 0; passes < MOST_PASSES; passes++) {
    const found = new Map<string, Item>();
    try {
      if (await pass(found, before)) return { items: [...found.values()] };
    } catch (error) {
      const items = [...new Map([...(before ?? []), ...found]).values()];
      if (items.length === 0 || !(error instanceof CallError || error instanceof Stop)) throw error;
      return { items, doubt: `The service failed after ${items.length} records. ${error.message}` };
    }
    before = found;
  }
  const doubt =
    "The service's pages shifted or stopped short each time that they were read. Ask again, or for a shorter period.";
  return { items: [...(before?.values() ?? [])], doubt };
}
