import { groupBy } from "../group-by.ts";

/** A 95% interval. */
export type Interval = readonly [low: number, high: number];

const Z = 1.959964;

/** Wilson's interval for a share, which stays honest near 0 and 1 and for few trials. */
export function shareInterval(successes: number, trials: number): Interval {
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const reach = (Z / (trials + Z ** 2)) * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

/**
 * The middle 95% of a statistic over resamples of whole groups, since the items of a group tend to be right or wrong
 * together. Seeded. Null for a single group, every resample of which is the same and would claim a false certainty.
 */
export function groupedInterval<Item extends { group: string }>(
  items: readonly Item[],
  statistic: (sample: readonly Item[]) => number | null,
): Interval | null {
  const groups = [...groupBy(items, ({ group }) => group).values()];
  if (groups.length < 2) return null;
  const values = Array.from(resamples(groups, items.length > 2000 ? 200 : 1000), statistic);
  const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
  const low = sorted[Math.floor(0.025 * sorted.length)];
  const high = sorted[Math.ceil(0.975 * sorted.length) - 1];
  return low === undefined || high === undefined ? null : [low, high];
}

export function* resamples<Item>(groups: readonly (readonly Item[])[], count: number): Generator<Item[]> {
  let state = 1;
  for (let made = 0; made < count; made++) {
    const sample: Item[] = [];
    for (let drawn = 0; drawn < groups.length; drawn++) {
      state = (state * 48271) % 2147483647;
      for (const item of groups[Math.floor((state / 2147483647) * groups.length)] ?? []) sample.push(item);
    }
    yield sample;
  }
}
