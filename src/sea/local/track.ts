import type { Row } from "../../agent/command.ts";
import { boxesMeet } from "../../geo/boundary.ts";
import { NAUTICAL_MILE } from "../../geo/distance.ts";
import { type Period, timeText } from "../../geo/period.ts";
import { HOUR, hoursBetween, rounded } from "../question.ts";
import type { Zone } from "../zones.ts";
import { speedsOf } from "./fishing.ts";
import {
  endsOf,
  type Fix,
  fixesOf,
  knotsOf,
  legsOf,
  metresAlong,
  metresApart,
  runsOf,
  trackOf,
  type Vessel,
} from "./fleet.ts";

const SPLIT = { gap: 2 * HOUR, length: 24 * HOUR, fixes: 500 };
/** A change of speed that lasts less starts no segment. */
const SHORTEST_STATE = HOUR / 2;
/** After a longer silence, a vessel may have gone round either way. */
const LONGEST_CROSSING = 14 * 24 * HOUR;
/** Over a briefer leg, the error of a position would pass for speed. */
const BRIEF = HOUR / 12;
const stateAt = (knots: number): string => (knots < 0.5 ? "stopped" : knots < 5 ? "slow" : "under way");

export const TRACK_RULE =
  "A segment ends at 2 hours of silence, 24 hours or 500 positions, as Skylight's do, or at a change of speed that lasts 30 minutes (a heuristic: stopped is under 0.5 knots, and slow under 5). Distance over a silence is the straight line.";

/** The segments follow one another without a break, so their hours and distances add up to the voyage's. */
export function voyageOf(vessel: Vessel, period: Period, zones: readonly Zone[]): { rows: Row[]; about: Row } {
  const isThen = ({ time }: Fix): boolean => time >= period.from && time < period.to;
  const [all, track] = [fixesOf(vessel).filter(isThen), trackOf(vessel).filter(isThen)];
  const speeds = speedsOf(track);
  const legs = legsOf(track).map(([from, to], at) => ({
    ...{ from, to },
    state:
      to.time - from.time >= SPLIT.gap
        ? "no signal"
        : stateAt(
            to.time - from.time > BRIEF ? knotsOf(metresApart(from, to), to.time - from.time) : (speeds[at + 1] ?? 0),
          ),
  }));
  const spanOf = (run: readonly (typeof legs)[number][]): number => endsOf(run)[1].to.time - endsOf(run)[0].from.time;
  let held = "no signal";
  for (const run of runsOf(legs, (a, b) => a.state !== b.state)) {
    if (held === "no signal" || spanOf(run) >= SHORTEST_STATE) held = endsOf(run)[0].state;
    for (const leg of run) leg.state = held;
  }
  const segments = runsOf(
    legs,
    (a, b, run) =>
      a.state !== b.state ||
      a.state === "no signal" ||
      run.length >= SPLIT.fixes ||
      spanOf([endsOf(run)[0], b]) > SPLIT.length,
  ).map((run) => ({ state: endsOf(run)[0].state, fixes: [endsOf(run)[0].from, ...run.map(({ to }) => to)] }));
  const wrapsIn = (fixes: readonly Fix[]): string[] =>
    legsOf(fixes).flatMap(([a, b]) =>
      Math.abs(b.lon - a.lon) > 180 && b.time - a.time < LONGEST_CROSSING ? timeText(b.time) : [],
    );
  const metres = metresAlong(track);
  return {
    rows: (track.length === 1 ? [{ state: "one position", fixes: track }] : segments).map(({ state, fixes }) =>
      rowOf(state, fixes, zones),
    ),
    about: {
      ...{ positions: all.length, km: rounded(metres / 1000, 1), nauticalMiles: rounded(metres / NAUTICAL_MILE, 1) },
      ...(track.length > 0 && { first: timeText(endsOf(track)[0].time), last: timeText(endsOf(track)[1].time) }),
      impossibleFixes: all
        .filter(({ isJump }) => isJump)
        .map(({ time, lon, lat }) => ({ time: timeText(time), lon, lat })),
      antimeridianCrossings: wrapsIn(track),
      falseCrossings: wrapsIn(all).filter((time) => !wrapsIn(track).includes(time)),
    },
  };
}

function rowOf(state: string, fixes: readonly Fix[], zones: readonly Zone[]): Row {
  const [first, last] = endsOf(fixes);
  const metres = metresAlong(fixes);
  const isIn = (zone: Zone): boolean =>
    fixes.some(({ lon, lat }) => boxesMeet(zone.box, [lon, lat, lon, lat]) && zone.boundary().contains(lon, lat));
  return {
    ...{ state, start: timeText(first.time), end: timeText(last.time), hours: hoursBetween(first.time, last.time) },
    ...{ km: rounded(metres / 1000, 1), meanKnots: rounded(knotsOf(metres, last.time - first.time), 1) },
    ...{ lon: first.lon, lat: first.lat, endLon: last.lon, endLat: last.lat },
    zones: zones.filter(isIn).map(({ id, name }) => `${name} (${id})`),
  };
}
