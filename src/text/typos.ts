import { areNeighbourKeys } from "./keyboard.ts";

const CONFUSED_LETTERS = ["ао", "еиэя", "иый", "ую", "зс", "дт", "бп", "вф", "гкх", "жшщ", "ьъ", "aeiouy", "cks", "sz"];

/**
 * Whether one likely slip turns `meant` into `typed`: a letter dropped, added, swapped with the next, or replaced by
 * one that sounds alike or lies beside it. Plain edit distance would also take "castle" for "cattle".
 */
export function isSlipOf(typed: string, meant: string): boolean {
  if (typed === meant || Math.abs(typed.length - meant.length) > 1) return false;
  let at = 0;
  while (typed[at] === meant[at]) at++;
  if (typed.length < meant.length) return typed.slice(at) === meant.slice(at + 1);
  if (typed.length > meant.length) return typed.slice(at + 1) === meant.slice(at);
  const [wrong, right] = [typed.charAt(at), meant.charAt(at)];
  if (typed.slice(at + 1) === meant.slice(at + 1)) {
    return CONFUSED_LETTERS.some((set) => set.includes(wrong) && set.includes(right)) || areNeighbourKeys(wrong, right);
  }
  return typed[at + 1] === right && meant[at + 1] === wrong && typed.slice(at + 2) === meant.slice(at + 2);
}
