export const EXIT = { done: 0, failed: 1, badInput: 2, partlyDone: 3 } as const;

export function exitCodeOf({ pairs, failed }: { pairs: number; failed: number }): number {
  if (failed === 0) return EXIT.done;
  return failed < pairs ? EXIT.partlyDone : EXIT.badInput;
}
