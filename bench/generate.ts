import { closeSync, openSync, writeSync } from "node:fs";
import { seeded } from "../src/metrics/random.ts";
import { DEV, rowsOf, TRAIN } from "./data.ts";

/** So that, as in the real set, over half of the rows share their query with another, and 7% their organisation. */
const NEW = { query: 0.62, organisation: 0.965 };

/**
 * Labelled pairs with full cards, bred from the real ones. A new query is a real one with a word or two changed, and keeps that one's rubric and label;
 * an old one is drawn from the rows so far, so that the common grow commoner. A new card takes its text from two real ones.
 */
export function writeGenerated(path: string, count: number, seed: string): void {
  const random = seeded(seed);
  const any = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const real = [...TRAIN, DEV].flatMap(rowsOf);
  const full = real.filter((row) => row.reviews_summarized);
  const queryWords = real.flatMap((row) => String(row.Text).split(" "));
  const nameWords = real.flatMap((row) => String(row.name).match(/\p{L}{3,}/gu) ?? []);

  const newQuery = (): { base: Record<string, unknown>; text: string } => {
    const base = any(real);
    const words = String(base.Text).split(" ");
    for (let edits = Math.floor(random() * 2.5 + 0.7); edits > 0; edits--)
      words.splice(
        1 + Math.floor(random() * words.length),
        Number(random() < 0.5),
        any(random() < 0.8 ? queryWords : nameWords),
      );
    return { base, text: words.join(" ") };
  };
  const cardOf = (id: number, base: Record<string, unknown>): object => {
    const own = seeded(`${seed} ${id}`);
    const [one = {}, other = {}] = [0, 1].map(() => full[Math.floor(own() * full.length)]);
    const [first = [], second = []] = [one, other].map((row) => String(row.reviews_summarized).split("|"));
    return {
      permalink: `${seed}-${id}`,
      name: own() < 0.2 ? base.name : `${nameWords[Math.floor(own() * nameWords.length)]} ${base.name}`,
      normalized_main_rubric_name_ru: base.normalized_main_rubric_name_ru,
      address: `${one.address}, ${id % 997}`,
      prices_summarized: one.prices_summarized,
      reviews_summarized: [...first.slice(0, first.length / 2 + 1), ...second.slice(second.length / 2 + 1)].join("|"),
    };
  };

  const earlier: ReturnType<typeof newQuery>[] = [];
  const file = openSync(path, "w");
  for (let at = 0; at < count; at++) {
    const query = at > 0 && random() > NEW.query ? any(earlier) : newQuery();
    earlier.push(query);
    const id = random() > NEW.organisation ? Math.floor(random() * at) : at;
    const card = cardOf(id, (earlier[id] ?? query).base);
    writeSync(file, `${JSON.stringify({ Text: query.text, ...card, relevance: query.base.relevance })}\n`);
  }
  closeSync(file);
}
