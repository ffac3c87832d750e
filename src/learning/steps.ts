// Long work is written once, as a generator, and can then be done at a stretch or between other things.
import { setImmediate } from "node:timers/promises";

/** Work that yields wherever it can be left for a while. */
export type Steps<Result> = Generator<void, Result, void>;

const SLICE_MS = 4;
let sliceStart = 0;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Gives the event loop a turn every few milliseconds. Once the signal is aborted, it throws the signal's reason. */
export async function inSlices<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await setImmediate();
    sliceStart = performance.now();
  }
}

/** `Array.map`, one step an item. */
export function* mapInSteps<Item, Result>(items: Iterable<Item>, map: (item: Item) => Result): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(map(item));
    yield;
  }
  return results;
}

/** Work that is done once, by whichever of its callers are taking steps. If it fails, the next caller starts it again. */
export function shared<Result>(start: () => Steps<Result>): () => Steps<Result> {
  let steps: Steps<Result> | undefined;
  let last: IteratorResult<void, Result> | undefined;
  return function* () {
    while (!last?.done) {
      const running = steps ?? start();
      steps = undefined;
      last = running.next();
      steps = running;
      yield;
    }
    return last.value;
  };
}
