// A test set is known by its pairs, so that a renamed, converted or sampled copy of it is still one.

import { InputError } from "../errors.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { keysOf } from "./key.ts";
import type { Pair } from "./pair.ts";

export class TestSets {
  readonly #names: ReadonlyMap<string, string>;

  constructor(workspace: Workspace) {
    this.#names = new Map(workspace.testPairs());
  }

  get isEmpty(): boolean {
    return this.#names.size === 0;
  }

  holds({ key, contentKey }: { key: string | null; contentKey?: string | undefined }): boolean {
    return this.#names.has(key ?? "") || this.#names.has(contentKey ?? "");
  }

  /** The test set that holds this pair, if one does. */
  nameOf(pair: Pair): string | undefined {
    if (this.isEmpty) return undefined;
    // A set that was marked before searchers were read knows its pairs without them.
    return [...keysOf(pair), ...(pair.searcher ? keysOf({ ...pair, searcher: undefined }) : [])]
      .map((key) => this.#names.get(key))
      .find(Boolean);
  }

  /** The labelled rows that may be learned from. Throws where most are a test set's. */
  without<Row extends { pair: Pair }>(rows: readonly Row[], use: string): { rows: Row[]; notes: string[] } {
    const names = rows.flatMap(({ pair }) => this.nameOf(pair) ?? []);
    if (isMostly(names.length, rows.length)) {
      throw new InputError(
        `These pairs are the test set ${names[0]}, which ${use} would spoil. Give other pairs, ` +
          `or end its use as a test set with: lotsman test-set --release ${names[0]}`,
      );
    }
    const notes =
      names.length > 0 ? [`Left out: ${names.length} of the pairs, which are in the test set ${names[0]}.`] : [];
    return { rows: rows.filter(({ pair }) => !this.nameOf(pair)), notes };
  }
}

/** A few pairs in common do not make a file a test set. */
export function isMostly(part: number, whole: number): boolean {
  return part > 0 && part >= whole / 2;
}
