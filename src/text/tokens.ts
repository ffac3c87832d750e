/** Between what current tokenizers give for Russian and for English. */
const CHARACTERS_PER_TOKEN = 3.5;

export function estimateTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}

/** At most `length` characters, cut after a word where there is one, with an ellipsis in place of the rest. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const lastSpace = text.lastIndexOf(" ", length - 1);
  const kept = text.slice(0, lastSpace > length / 2 ? lastSpace : length - 1);
  return `${kept.replace(/[\ud800-\udbff]$/, "")}…`;
}

/** More than the tokenizers of hosted models give, for setting money aside. */
export function mostTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 2.5);
}

const PIECE = /[a-z]{1,6}|[A-Z][a-z]{0,5}|\s{2,}|\n|[!-~]/g;

/** For fitting a window, so it errs high: old tokenizers spend a token on each digit, and most of one on a Russian letter. */
export function countTokens(text: string): number {
  const beyondAscii = Buffer.byteLength(text) - text.length;
  return Math.ceil((text.match(PIECE)?.length ?? 0) + 0.7 * beyondAscii);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
