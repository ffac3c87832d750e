import { HOUR, rounded } from "../question.ts";
import type { Episode } from "./episode.ts";
import { endsOf, type Fix, knotsOf, metresAlong, metresApart, runsOf, trackOf, type Vessel } from "./fleet.ts";

/** The least is Global Fishing Watch's for a stop, and keeps a night at the quay out. The most is fitted: see docs/benchmarks.md. */
export const FISHING_KNOTS = { least: 0.2, most: 4 };
const SMOOTHING = 2.5 * 60_000;

/** The median speed of the five minutes around each fix: as reported, or else as made good since the fix before. */
export function speedsOf(track: readonly Fix[]): number[] {
  const speeds = track.map((fix, at) => {
    const other = track[at - 1] ?? track[at + 1] ?? fix;
    return Number.isNaN(fix.knots) ? knotsOf(metresApart(other, fix), Math.abs(fix.time - other.time)) : fix.knots;
  });
  let [first, last] = [0, 0];
  return track.map(({ time }) => {
    while ((track[first]?.time ?? time) < time - SMOOTHING) first++;
    while ((track[last]?.time ?? Infinity) <= time + SMOOTHING) last++;
    return speeds.slice(first, last).sort((a, b) => a - b)[(last - first) >> 1] ?? 0;
  });
}

/** Which fixes are fishing is our heuristic. They are then split, joined and dropped by Global Fishing Watch's rules. */
export function fishingOf(vessel: Vessel, { least, most } = FISHING_KNOTS): Episode[] {
  const track = trackOf(vessel);
  const speeds = speedsOf(track);
  const fishing = track
    .map((fix, at) => ({ ...fix, at }))
    .filter(({ at }) => (speeds[at] ?? 0) >= least && (speeds[at] ?? 0) <= most);
  const parts = (a: Fix & { at: number }, b: Fix & { at: number }): boolean => {
    const [metres, ms] = b.at === a.at + 1 ? [10_000, 2 * HOUR] : [2000, HOUR];
    return metresApart(a, b) > metres || b.time - a.time > ms;
  };
  return runsOf(fishing, parts).flatMap((moments) => {
    const [first, last] = endsOf(moments);
    const [metres, ms] = [metresAlong(moments), last.time - first.time];
    if (ms < HOUR / 3 || moments.length <= 5 || metres < 500 || knotsOf(metres, ms) >= 10) return [];
    return { vessel, moments, details: { km: rounded(metres / 1000, 1), meanKnots: rounded(knotsOf(metres, ms), 1) } };
  });
}
