/** Matches any of the patterns at the start of a word of folded text. `\b` knows no Cyrillic. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(`(?<![a-zа-я])(?:${patterns.map(({ source }) => source).join("|")})`);
}
