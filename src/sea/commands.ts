import { z } from "zod";
import { type Command, type Context, captioned, defineCommand } from "../agent/command.ts";
import { handleField, mapFields } from "../agent/results/map.ts";
import { periodOf } from "../geo/period.ts";
import { seaDatasets } from "./datasets.ts";
import { importFile, rowOfDataset } from "./import/import.ts";
import { DATE_ORDERS } from "./import/times.ts";
import { localSource } from "./local/source.ts";
import { mapOfSea } from "./map.ts";
import { EVENT_TYPES, SOURCES, type Source, type SourceResult } from "./question.ts";

const text = (description: string): z.ZodOptional<z.ZodString> => z.string().min(1).optional().describe(description);
const source = z.enum(SOURCES).default("local").describe("imported files, or a live service");
const during = {
  from: text("2026-03-01 or 2026-03-01T18:00; included"),
  to: text("not included: for whole days give the day after the last"),
  when: text('in place of from and to: a day, 2026-03, yesterday, "last week", "last 7 days"'),
  timeZone: text("of these times, such as Africa/Accra (default UTC)"),
};
const scope = { dataset: text("only this imported file"), source };
const where = { zone: text("id or name"), ...during, vesselType: text("such as fishing, cargo, tanker") };

const PERIODS = `"Last week" is the Monday to Sunday before this one; "last 7 days" ends now. With no period, all the data is searched.
Times in the rows are UTC. \`lotsman results HANDLE\` filters, groups and pages the rows.`;

async function open(name: (typeof SOURCES)[number], context: Context): Promise<Source> {
  return name === "local"
    ? localSource(context.workspace)
    : (await import("./live/source.ts")).liveSource(name, context);
}

function counted({ rows, about }: SourceResult, thing: string): string {
  const zone = z.object({ name: z.string() }).safeParse(about.boundary).data?.name;
  return `${rows.length} ${thing}${rows.length === 1 ? "" : "s"}${zone ? ` in ${zone}` : ""}`;
}

const importCommand = defineCommand({
  name: "sea import",
  description: "Import vessels' positions from a table, or zones from GeoJSON.",
  details: `Positions need a vessel, a time, a longitude and a latitude. NOAA's and the Danish Maritime Authority's columns are known.
Importing a file again replaces it.`,
  input: z.object({
    file: z.string().describe("CSV, TSV, JSONL, xlsx, Parquet or GeoJSON"),
    timeZone: text("of times that name none (default UTC)"),
    dates: z.enum(DATE_ORDERS).optional().describe("for dates such as 03/04/2026"),
    vesselType: text("of the vessels that state none, such as fishing"),
    column: z.array(z.string()).optional().describe("ROLE=NAME, for vessel, time, lon, lat, knots, name or type"),
  }),
  arguments: ["file"],
  writes: true,
  examples: [
    "lotsman sea import positions.csv",
    "lotsman sea import vms.csv --vessel-type fishing --column vessel=hull",
    "lotsman sea import zones.geojson",
  ],
  run: ({ file, ...options }, context) => importFile(context.files.find(file), options, context),
});

const datasetsCommand = defineCommand({
  name: "sea datasets",
  description: "List the imported files, with the time and area that each covers.",
  input: z.object({ remove: text("first take out the dataset of this name") }),
  byHand: ["remove"],
  run({ remove }, { workspace }) {
    const store = seaDatasets(workspace);
    if (remove !== undefined) store.remove(remove);
    return { summary: "listed the imported files", rows: store.list().map(rowOfDataset), show: 50 };
  },
});

const zonesCommand = defineCommand({
  name: "sea zones",
  description: "Find zones by name, with their ids. With no name, list them all.",
  input: z.object({ name: text("or a part of it"), source }),
  arguments: ["name"],
  examples: ["lotsman sea zones Ghana", "lotsman sea zones Ghana --source gfw"],
  async run({ name, source }, context) {
    const found = await (await open(source, context)).zones(name);
    return { ...captioned(counted(found, "zone")), ...found, show: 30 };
  },
});

const vesselsCommand = defineCommand({
  name: "sea vessels",
  description: "List the vessels that reported a position in a zone and a period. Presence is not fishing.",
  details: PERIODS,
  input: z.object({ ...where, vessel: text("id, MMSI or name"), ...scope }),
  examples: [
    "lotsman sea vessels --zone Ghana --from 2026-03-01 --to 2026-03-08",
    'lotsman sea vessels --zone Ghana --when "last week" --vessel-type fishing --json',
  ],
  async run(input, context) {
    const found = await (await open(input.source, context)).vessels({ ...input, period: periodOf(input, context.now) });
    return { ...captioned(counted(found, "vessel")), ...found };
  },
});

const eventsCommand = defineCommand({
  name: "sea events",
  description: "List zone entries and exits, AIS gaps, rendezvous, loitering or apparent fishing.",
  details: `An event that reaches into the zone and the period is listed at its full length. Each result states its rules.\n${PERIODS}`,
  input: z.object({
    type: z.array(z.enum(EVENT_TYPES)).optional().describe("entry and exit need a zone; default: all"),
    ...where,
    vessel: text("id, MMSI or name"),
    minHours: z
      .number()
      .positive()
      .optional()
      .describe("the shortest to list (default: 6 for a gap, 2 for a rendezvous or loitering)"),
    maxKnots: z.number().positive().optional().describe("the fastest that counts as fishing"),
    ...scope,
  }),
  examples: [
    "lotsman sea events --type gap --min-hours 12",
    'lotsman sea events --type fishing --zone Ghana --when "last week" --source gfw',
    "lotsman sea events --type entry --type exit --zone Ghana --vessel 627000001",
  ],
  async run({ type = [], ...input }, context) {
    const question = { ...input, types: [...new Set(type)], period: periodOf(input, context.now) };
    const found = await (await open(input.source, context)).events(question);
    const vessels = new Set(found.rows.flatMap(({ vessel, other }) => [vessel, other].filter(Boolean))).size;
    return {
      ...captioned(counted(found, question.types.length === 1 ? `${type[0]} event` : "event")),
      ...found,
      about: { ...found.about, vessels },
    };
  },
});

const trackCommand = defineCommand({
  name: "sea track",
  description: "Give one vessel's voyage in segments: under way, slow, stopped or with no signal.",
  details: PERIODS,
  input: z.object({ vessel: z.string().min(1).describe("id, MMSI or name"), ...during, ...scope }),
  arguments: ["vessel"],
  examples: ["lotsman sea track 627000001 --when 2026-03"],
  async run(input, context) {
    const found = await (await open(input.source, context)).track({ ...input, period: periodOf(input, context.now) });
    return {
      ...captioned(`${counted(found, "segment")} of the track of ${found.about.name ?? found.about.vessel}`),
      ...found,
      show: 30,
    };
  },
});

const mapCommand = defineCommand({
  name: "sea map",
  description: "Draw results of vessels, events or a track, and zones, as a map page and GeoJSON.",
  input: z.object({
    handles: z.array(handleField).optional().describe("results, such as r1"),
    zone: z.array(z.string()).optional().describe("a zone to outline, beside the results' own"),
    ...mapFields,
  }),
  arguments: ["handles"],
  byHand: ["out"],
  examples: ["lotsman sea map r1 r2 --out voyage", "lotsman sea map --zone Ghana"],
  run: mapOfSea,
});

export const SEA_COMMANDS: readonly Command[] = [
  importCommand,
  datasetsCommand,
  zonesCommand,
  vesselsCommand,
  eventsCommand,
  trackCommand,
  mapCommand,
];
