import type { Context, Output, Row } from "../../agent/command.ts";
import type { File } from "../../agent/files.ts";
import { InputError } from "../../errors.ts";
import { Boundary, boxAround, boxOf, boxText } from "../../geo/boundary.ts";
import { isGeoJson, polygonsOf, readCollection } from "../../geo/geojson.ts";
import { namesOf, propertyOf } from "../../geo/named-features.ts";
import { timeText } from "../../geo/period.ts";
import type { Contents, Dataset } from "../../workspace/datasets.ts";
import { type Counts, type SeaFacts, seaDatasets, type ZoneFacts } from "../datasets.ts";
import { TOP_KNOTS } from "../local/jumps.ts";
import { type PositionOptions, readPositions } from "./read-positions.ts";

const FAULTS: Record<Exclude<keyof Counts, "positions">, string> = {
  unsorted: "Out of time order, and sorted",
  repeated: "Repeating a vessel and a time, and kept",
  impossibleJumps: `Impossible, at over ${TOP_KNOTS} knots from the track (a heuristic); kept in counts, and left out of tracks`,
  withoutPosition: "Without a position, and left out",
  offEarth: "Off the Earth, such as AIS's 91 and 181 for no fix, and left out",
  notVessels: "From base stations, buoys or aircraft, and left out",
  unreadable: "Unreadable, and left out",
};

export async function importFile(
  file: File,
  options: PositionOptions,
  { workspace, signal }: Context,
): Promise<Output> {
  const read = isGeoJson(file.path) ? readZones(file) : await readPositions(file, options, signal);
  const { dataset, notes } = await seaDatasets(workspace).put(file, read);
  const { facts } = dataset;
  const faults =
    facts.kind === "zones"
      ? []
      : Object.entries(facts.counts).flatMap(([fault, count]) =>
          count > 0 && fault !== "positions"
            ? `${FAULTS[fault as keyof typeof FAULTS]}: ${count} ${count === 1 ? "row" : "rows"}.`
            : [],
        );
  const assumed = facts.kind === "positions" && facts.assumedZone && !options.timeZone;
  return {
    summary: `imported ${facts.kind === "zones" ? `${facts.zones.length} zones` : `${facts.counts.positions} positions of ${facts.vessels} vessels`}`,
    rows: [rowOfDataset(dataset)],
    complete: facts.kind === "zones" || facts.counts.unreadable === 0,
    notes: [
      ...notes,
      ...faults,
      ...read.notes,
      ...(assumed
        ? ["Its times name no zone, and were read as UTC. If they are local, import it again with --time-zone."]
        : []),
    ],
    about: {
      source: dataset.name,
      ...(facts.kind === "positions" && { cutOff: timeText(facts.to), ...facts.counts }),
      ...("columns" in read && { columns: read.columns }),
    },
  };
}

export function rowOfDataset({ name, facts }: Dataset<SeaFacts>): Row {
  if (facts.kind === "zones") return { dataset: name, zones: facts.zones.length };
  const { counts, vessels, from, to, box } = facts;
  return {
    dataset: name,
    positions: counts.positions,
    vessels,
    first: timeText(from),
    last: timeText(to),
    extent: boxText(box),
  };
}

function readZones({ path, name }: File): Contents<ZoneFacts> & { notes: string[] } {
  const { features: all, notes } = readCollection(path, name);
  const features = all.filter(({ geometry }) => polygonsOf(geometry).length > 0);
  if (features.length === 0)
    throw new InputError(`${name} has no polygon. Zones are polygons; positions go in as a table, such as CSV.`);
  const polygons = features.map(({ geometry }) => polygonsOf(geometry));
  const boundaries = polygons.map((own) => new Boundary(own));
  const zones = namesOf(features, name).map((named, at) => {
    const properties = features[at]?.properties ?? {};
    const mrgid = Number(propertyOf(properties, properties.type === "eez" ? ["mrgid", "area"] : ["mrgid"])) || null;
    return {
      ...named,
      mrgid,
      box: boxAround((boundaries[at]?.polygons ?? []).map(([outer = []]) => boxOf(outer))),
      note: propertyOf(properties, ["note"]) ?? null,
    };
  });
  const wrapped = zones.filter((_, at) => boundaries[at]?.wasUnwrapped).map(({ name }) => name);
  return {
    facts: { kind: "zones", zones },
    parts: { ...polygons } as Record<number, unknown>,
    notes: [
      ...notes,
      ...(features.length < all.length
        ? [`${all.length - features.length} of its features are not polygons, and were left out.`]
        : []),
      ...(wrapped.length > 0
        ? [`An edge over 180° long was taken to cross the antimeridian in: ${wrapped.join(", ")}.`]
        : []),
    ],
  };
}
