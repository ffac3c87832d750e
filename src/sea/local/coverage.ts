import { type Box, boxesMeet, boxHolds, boxText } from "../../geo/boundary.ts";
import { shareText, shareWithin } from "../../geo/cover.ts";
import { type Period, timeText } from "../../geo/period.ts";
import type { Dataset } from "../../store/shelf.ts";
import type { PositionFacts } from "../datasets.ts";
import { type Findings, HOUR } from "../question.ts";
import { statedBoundary, type Zone } from "../zones.ts";

type Positions = Dataset<PositionFacts>;

const NEAR_DEGREES = 2;
/** Even a receiver that hears a whole zone has no vessel in its every corner. */
const MOST_OF_IT = 0.9;

/** What these datasets can and cannot say of a zone and a period. */
export function coverageOf(
  all: readonly Positions[],
  zone: Zone | undefined,
  period: Period,
  isOfOneVessel: boolean,
): Omit<Findings, "rows"> {
  const near = all.filter((dataset) => !zone || isNear(dataset, zone));
  const used = near.filter(({ facts }) => facts.from < period.to && facts.to >= period.from);
  const stated = [used, near, all].find((some) => some.length > 0) ?? [];
  const spans = stated
    .map(({ name, facts }) => `${name} runs from ${timeText(facts.from)} to ${timeText(facts.to)}`)
    .join("; ");
  const unreadable = used.filter(({ facts }) => facts.counts.unreadable > 0);
  const boxes = used.map(({ facts }) => facts.box);
  const isWider = zone && !isOfOneVessel && used.length > 0 && !boxes.some((box) => boxHolds(box, zone.box));
  const share = isWider ? shareWithin((lon, lat) => zone.boundary().contains(lon, lat), zone.box, boxes) : 1;
  const partly = `The imported positions span ${shareText(share)} of the zone (${boxes.map(boxText).join("; ")}), and nothing is known of the rest.`;
  const lacks = [
    near.length === 0 &&
      `No imported track comes near ${zone?.name} (${zone?.id}), so this says nothing about it: ${spans}.`,
    share < MOST_OF_IT && partly,
    near.length > 0 &&
      used.length === 0 &&
      `There is no data for this period, so this says nothing about it: ${spans}.`,
    used.length > 0 && !isCovered(used, period) && `The data covers only part of the period: ${spans}.`,
    ...unreadable.map(({ name, facts }) => `${facts.counts.unreadable} rows of ${name} could not be read.`),
  ].filter((note) => note !== false);
  const assumed = used.flatMap(({ name, facts }) =>
    facts.assumedZone ? `The times of ${name} name no zone, and were read as ${facts.assumedZone}.` : [],
  );
  return {
    complete: lacks.length === 0,
    notes: [...lacks, ...(share < 1 && share >= MOST_OF_IT ? [partly] : []), ...assumed],
    about: {
      source: stated.map(({ name }) => name).join(", "),
      cutOff: timeText(Math.max(...stated.map(({ facts }) => facts.to))),
      boundary: statedBoundary(zone),
      period: period.text,
    },
  };
}

function isNear(dataset: Positions, { box: [west, south, east, north] }: Zone): boolean {
  const around: Box = [west - NEAR_DEGREES, south - NEAR_DEGREES, east + NEAR_DEGREES, north + NEAR_DEGREES];
  return (dataset.json("squares") as Box[]).some((square) => boxesMeet(square, around));
}

/** A file's first fix comes a little after the time that it was cut at: 2% of its span is allowed, and at most an hour. */
function isCovered(datasets: readonly Positions[], period: Period): boolean {
  const spans = datasets
    .map(({ facts: { from, to } }) => ({ from, to, slack: Math.min(HOUR, (to - from) / 50) }))
    .sort((a, b) => a.from - b.from);
  const [start, end] = [Number.isFinite(period.from), Number.isFinite(period.to)];
  if (!start && !end) return true;
  let reached = start ? period.from : (spans[0]?.from ?? 0);
  for (const { from, to, slack } of spans) {
    if (from - slack > reached) return false;
    reached = Math.max(reached, to + slack);
  }
  return !end || reached >= period.to;
}
