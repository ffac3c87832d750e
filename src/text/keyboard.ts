// The same keys under the two layouts, row by row.
const ENGLISH_ROWS = ["qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,."];
const RUSSIAN_ROWS = ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"];
const ENGLISH_KEYS = `${ENGLISH_ROWS.join("")}\`{}:"<>~`;
const RUSSIAN_KEYS = `${RUSSIAN_ROWS.join("")}ехъжэбюе`;

/** What the same keys type under the other layout, for folded text in one alphabet; else null. */
export function inOtherLayout(typed: string): string | null {
  const [from, to] = /[а-я]/.test(typed) ? [RUSSIAN_KEYS, ENGLISH_KEYS] : [ENGLISH_KEYS, RUSSIAN_KEYS];
  const keys = [...typed].map((key) => to[from.indexOf(key)]);
  return keys.includes(undefined) ? null : keys.join("");
}

export function areNeighbourKeys(a: string, b: string): boolean {
  return [...ENGLISH_ROWS, ...RUSSIAN_ROWS].some((row) => row.includes(a + b) || row.includes(b + a));
}
