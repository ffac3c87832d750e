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
