export const EXIT = { done: 0, failed: 1, badInput: 2, partlyDone: 3 } as const;

interface Outcome {
  /** How many rows were dealt with, and how many were not. */
  readonly done: number;
  readonly undone: number;
  /** How many of the latter could not even be read. */
  readonly unreadable: number;
  /** Whether calls wait in a batch or behind a stop. */
  readonly isWaiting: boolean;
  readonly wroteBatch: boolean;
}

export function exitCodeOf({ done, undone, unreadable, isWaiting, wroteBatch }: Outcome): number {
  if (undone === 0 && !isWaiting) return EXIT.done;
  if (done > 0 || wroteBatch) return EXIT.partlyDone;
  return undone > 0 && unreadable === undone ? EXIT.badInput : EXIT.failed;
}
