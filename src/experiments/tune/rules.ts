import { hash } from "node:crypto";

/**
 * Instructions as paragraphs and list items, each under a key that outlives its edits, so that two lines of descent
 * can be merged. A removed rule is kept as "".
 */
export type Rules = ReadonlyMap<string, string>;

export interface Edit {
  /** Counted from 1, as `shownRules` lists them. Any other number adds a rule. */
  readonly rule: number;
  readonly text: string;
}

const LIST_ITEM = /^(?:[-*]|\d+\.) /;

export function rulesOf(markdown: string): Rules {
  const parts = markdown.split(/\n\s*\n|\n(?=(?:[-*]|\d+\.) )/).map((part) => part.trimEnd());
  return new Map(parts.filter(Boolean).map((text, at) => [String(at), text]));
}

export function shownRules(rules: Rules): [key: string, text: string][] {
  return [...rules].filter(([, text]) => text !== "");
}

export function markdownOf(rules: Rules): string {
  const texts = shownRules(rules).map(([, text]) => text);
  const gapBefore = (at: number): string =>
    at === 0 ? "" : LIST_ITEM.test(texts[at] ?? "") && LIST_ITEM.test(texts[at - 1] ?? "") ? "\n" : "\n\n";
  return texts.map((text, at) => gapBefore(at) + text).join("");
}

export function edited(rules: Rules, edits: readonly Edit[]): Rules {
  const shown = shownRules(rules);
  const result = new Map(rules);
  for (const { rule, text } of edits) {
    const [key = hash("sha1", text)] = shown[rule - 1] ?? [];
    if (rules.has(key) || ![...result.values()].includes(text)) result.set(key, text);
  }
  return result;
}

/** Each rule as whichever of the two changed it from `base`. Where both did, `better`'s. */
export function merged(base: Rules, better: Rules, other: Rules): Rules {
  const changes = (rules: Rules): [string, string][] => [...rules].filter(([key, text]) => base.get(key) !== text);
  return new Map([...base, ...changes(other), ...changes(better)]);
}
