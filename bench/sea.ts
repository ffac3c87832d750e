import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { withInterval } from "../src/cli/figures.ts";
import { shareInterval } from "../src/metrics/intervals.ts";
import { FISHING_KNOTS, fishingOf } from "../src/sea/local/fishing.ts";
import { endsOf, fleetOf, type Vessel } from "../src/sea/local/fleet.ts";
import { positionsIn } from "../src/sea/local/source.ts";
import { importedZones, theZone } from "../src/sea/zones.ts";
import { Comparison, run } from "./commands.ts";
import { dataPath, inWorkspace } from "./data.ts";
import { printTable } from "./report.ts";

const LABELLED = "sea/positions/gps-portugal-labelled-2017-03.csv";
export const SEA_FILES = ["sea/expected.json", LABELLED];

type Files = { positions_file?: string; zones_file?: string };
type ZoneCount = {
  zone: string;
  positions: number;
  vessels: number;
  fishing_type_vessels?: number;
  vessel_ids?: string[];
};
interface Expected {
  zone_counts: (Files & {
    start: string;
    end: string;
    positions_in_window: number;
    vessels_in_window: number;
    zones: ZoneCount[];
  })[];
  gaps: (Files & { min_hours: number; gaps: number; vessels: number; list?: { start: string; end: string }[] })[];
  transitions: Files & {
    zone: string;
    events: { kind: string; time: string }[];
    longitude_jumps_over_180: string[];
    real_antimeridian_crossings: string[];
  };
  points: (Files & { zone: string; lon: number; lat: number; inside: boolean })[];
}

function withFiles({ positions_file, zones_file }: Files, work: (workspace: string) => Promise<void>): Promise<void> {
  return inWorkspace(async (workspace) => {
    if (positions_file) await run(workspace, "sea import", { file: dataPath(`sea/positions/${positions_file}`) });
    if (zones_file) await run(workspace, "sea import", { file: dataPath(`sea/zones/${zones_file}`) });
    await work(workspace);
  });
}

/** Every zone of each file is asked about, so the zones that the reference leaves out must be empty. */
export async function benchSeaReferences(): Promise<void> {
  const expected: Expected = JSON.parse(readFileSync(dataPath("sea/expected.json"), "utf8"));
  const [counts, gaps, crossings, points] = [new Comparison(), new Comparison(), new Comparison(), new Comparison()];
  for (const set of expected.zone_counts) {
    await withFiles(set, async (workspace) => {
      const vessels = (input: object) => run(workspace, "sea vessels", { from: set.start, to: set.end, ...input });
      const all = await vessels({});
      counts.check(
        `${set.positions_file}`,
        [all.count, all.about.positions],
        [set.vessels_in_window, set.positions_in_window],
      );
      for (const { id: zone } of importedZones(workspace)) {
        const { count, about, rows } = await vessels({ zone });
        const theirs = set.zones.find((one) => one.zone === zone);
        counts.check(zone, [count, about.positions], [theirs?.vessels ?? 0, theirs?.positions ?? 0]);
        if (theirs?.vessel_ids) counts.check(zone, rows.map(({ vessel }) => vessel).sort(), theirs.vessel_ids);
        if (theirs?.fishing_type_vessels !== undefined)
          counts.check(
            `${zone}, fishing`,
            (await vessels({ zone, vesselType: "fishing" })).count,
            theirs.fishing_type_vessels,
          );
      }
    });
  }
  for (const set of expected.gaps) {
    await withFiles(set, async (workspace) => {
      const { count, about, rows } = await run(workspace, "sea events", { type: ["gap"], minHours: set.min_hours });
      gaps.check(`${set.positions_file}`, [count, about.vessels], [set.gaps, set.vessels]);
      for (const [at, { start, end }] of (set.list ?? []).entries())
        gaps.check(start, [rows[at]?.start, rows[at]?.end], [`${start}Z`, `${end}Z`]);
    });
  }
  const { transitions } = expected;
  await withFiles(transitions, async (workspace) => {
    const { rows } = await run(workspace, "sea events", { type: ["entry", "exit"], zone: transitions.zone });
    crossings.check(
      "events",
      rows.map(({ type, start }) => ({ kind: type, time: start })),
      transitions.events,
    );
    const { about } = await run(workspace, "sea track", { vessel: rows[0]?.vessel });
    crossings.check("antimeridian", about.antimeridianCrossings, transitions.real_antimeridian_crossings);
    crossings.check(
      "jumps",
      [about.falseCrossings, about.antimeridianCrossings].flat().sort(),
      transitions.longitude_jumps_over_180,
    );
  });
  for (const point of expected.points) {
    await withFiles(point, async (workspace) =>
      points.check(
        point.zone,
        theZone(importedZones(workspace), point.zone).boundary().contains(point.lon, point.lat),
        point.inside,
      ),
    );
  }
  printTable(
    ["Against shapely", "Comparisons", "Equal"],
    [counts.row("Vessels and positions in zones"), gaps.row("Gaps"), crossings.row("Crossings"), points.row("Points")],
  );
}

/** Labelled fishing and called so, labelled fishing, called fishing, and all. */
type Tally = [both: number, labelled: number, called: number, all: number];
const sumOf = (tallies: readonly Tally[]): Tally =>
  tallies.reduce((a, b) => a.map((n, at) => n + (b[at] ?? 0)) as Tally);
const accuracyOf = ([both, labelled, called, all]: Tally): number => (all - labelled - called + 2 * both) / all;

export async function benchFishing(): Promise<void> {
  const rows: Record<string, string>[] = parse(readFileSync(dataPath(LABELLED)), { columns: true });
  const bands = [1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6].map((most) => ({ ...FISHING_KNOTS, most }));
  const tallyOf = (vessel: Vessel, band: typeof FISHING_KNOTS): Tally => {
    const spans = fishingOf(vessel, band).map(({ moments }) => endsOf(moments));
    const own = rows.filter((row) => row.vessel_id === vessel.id && row["fish.val"] !== "NA");
    return sumOf([
      [0, 0, 0, 0],
      ...own.map((row): Tally => {
        const time = Date.parse(`${row.time}Z`);
        const [labelled, called] = [
          Number(row["fish.val"] === "fish"),
          Number(spans.some(([a, b]) => a.time <= time && time <= b.time)),
        ];
        return [labelled * called, labelled, called, 1];
      }),
    ]);
  };
  await withFiles({ positions_file: LABELLED.replace(/.*\//, "") }, async (workspace) => {
    const boats = fleetOf(positionsIn(workspace)).filter((boat) => tallyOf(boat, FISHING_KNOTS)[3] > 0);
    const fit = (some: readonly Vessel[]): typeof FISHING_KNOTS =>
      bands
        .map((band) => ({ band, accuracy: accuracyOf(sumOf(some.map((boat) => tallyOf(boat, band)))) }))
        .reduce((a, b) => (b.accuracy > a.accuracy ? b : a)).band;
    const folds = boats.map((boat) => {
      const band = fit(boats.filter((other) => other !== boat));
      return { name: boat.id, band: `${band.least} to ${band.most}`, tally: tallyOf(boat, band) };
    });
    const rowOf = ({ name, band, tally }: (typeof folds)[number]): string[] => {
      const [both, labelled, called, all] = tally;
      const accuracy = withInterval(accuracyOf(tally), shareInterval(Math.round(accuracyOf(tally) * all), all));
      return [
        name,
        band,
        String(all),
        accuracy,
        ...[labelled / all, both / called, both / labelled].map((share) => share.toFixed(3)),
      ];
    };
    printTable(
      ["Boat left out", "Knots, from the others", "Fixes", "Accuracy", "Always fishing", "Precision", "Recall"],
      [...folds, { name: "All", band: "", tally: sumOf(folds.map(({ tally }) => tally)) }].map(rowOf),
    );
    console.log(`Fitted on all: ${JSON.stringify(fit(boats))}. Shipped: ${JSON.stringify(FISHING_KNOTS)}.\n`);
  });
}
