import type { File } from "../../agent/files.ts";
import { InputError } from "../../errors.ts";
import { type Cells, dateText } from "../../formats/cells.ts";
import { readTable } from "../../formats/read/table.ts";
import { checkedZone } from "../../geo/period.ts";
import { digestOf } from "../../text/hash.ts";
import type { Contents } from "../../workspace/datasets.ts";
import type { Counts, PositionFacts } from "../datasets.ts";
import { vesselTypeOf } from "../vessel-types.ts";
import { FixList } from "./fix-list.ts";
import { isPositionColumn, type Layout, layoutOf } from "./layout.ts";
import { type DATE_ORDERS, Times } from "./times.ts";

export interface PositionOptions {
  readonly column?: readonly string[] | undefined;
  readonly timeZone?: string | undefined;
  readonly dates?: (typeof DATE_ORDERS)[number] | undefined;
  readonly vesselType?: string | undefined;
}

const NOTHING = /^(|na|n\/a|nan|null|none|unknown|undefined|not available)$/i;
const NOT_A_VESSEL = /base station|aton|airborne|transponder|overboard|epirb/i;
/** AIS sends these for "not available". */
const [NO_SPEED, NO_LONGITUDE] = [102.3, 181];
const PROBLEMS_TOLD = 3;

export async function readPositions(
  file: File,
  options: PositionOptions,
  signal: AbortSignal,
): Promise<Contents<PositionFacts> & { notes: string[]; columns: Layout }> {
  const notes = new Set<string>();
  const problems: string[] = [];
  const left = { withoutPosition: 0, offEarth: 0, notVessels: 0, unreadable: 0 };
  const fixes = new FixList();
  const zone = checkedZone(options.timeZone ?? "UTC");
  let reader: { layout: Layout; times: Times; columns: string[] } | undefined;

  const take = (cells: Cells): keyof typeof left | { problem: string } | undefined => {
    if (!reader) {
      const columns = Object.keys(cells);
      const layout = layoutOf(columns, options.column ?? [], file.name);
      // Only the Danish Maritime Authority's files have a type of mobile, and they put the day first.
      reader = { columns, layout, times: new Times(zone, options.dates ?? (layout.mobile ? "day-first" : undefined)) };
    }
    const { layout, times } = reader;
    const text = (column: string | undefined): string | null => (column === undefined ? null : textOf(cells[column]));
    if (NOT_A_VESSEL.test(text(layout.mobile) ?? "")) return "notVessels";
    const [lonText, latText, id, clock] = [
      text(layout.lon),
      text(layout.lat),
      text(layout.vessel),
      text(layout.time) ?? "",
    ];
    if (lonText === null || latText === null) return "withoutPosition";
    const [east, lat] = [numberOf(lonText), numberOf(latText)];
    if (Number.isNaN(east + lat))
      return { problem: `"${lonText}", "${latText}" is no position. Write decimal degrees.` };
    if (Math.abs(lat) > 90 || east < -180 || east > 360 || east === NO_LONGITUDE) return "offEarth";
    if (east > 180) notes.add("Longitudes over 180 were read as running from 0 to 360.");
    const lon = east > 180 ? east - 360 : east;
    if (id === null) return { problem: `${layout.vessel} is empty. Give the vessel's id.` };
    const time = times.read(layout.day && /^\d\d?:/.test(clock) ? `${text(layout.day)} ${clock}` : clock);
    if (Number.isNaN(time)) return { problem: `"${clock}" is no time. Write it as 2026-03-31T18:00:00Z.` };
    const knots = numberOf(text(layout.knots) ?? "NaN");
    const vessel = {
      // A spreadsheet makes a number of an MMSI.
      id: id.replace(/^(\d{3})[ ,.](\d{3})[ ,.](\d{3})$/, "$1$2$3").replace(/^(\d+)\.0$/, "$1"),
      name: text(layout.name),
      type: vesselTypeOf(text(layout.type)) ?? options.vesselType ?? null,
    };
    fixes.add(vessel, time, lon, lat, knots >= 0 && knots < NO_SPEED ? knots : Number.NaN);
    return undefined;
  };

  for await (const row of readTable(
    file.path,
    {},
    { name: file.name, isKnownColumn: isPositionColumn, note: (note) => notes.add(note) },
  )) {
    signal.throwIfAborted();
    const fault = "problem" in row ? row : take(row.cells);
    if (typeof fault === "string") left[fault]++;
    else if (fault && ++left.unreadable <= PROBLEMS_TOLD) problems.push(`${file.name}, ${row.place}: ${fault.problem}`);
  }
  if (!reader || fixes.count === 0) {
    const why =
      left.offEarth > 0
        ? "Its positions are off the Earth: check that they are degrees, and not swapped."
        : "Check what wrote it.";
    throw new InputError(`${file.name} has no usable position, so nothing was imported. ${problems[0] ?? why}`);
  }
  const { parts, found, ...extent } = fixes.sorted();
  const counts: Counts = { positions: fixes.count, ...found, ...left };
  const assumedZone = reader.times.hasAssumed ? zone : null;
  return {
    facts: {
      kind: "positions",
      layout: digestOf(reader.columns),
      ...extent,
      vessels: parts.vessels.length,
      counts,
      assumedZone,
    },
    parts,
    notes: [...notes, ...problems],
    columns: reader.layout,
  };
}

function textOf(value: unknown): string | null {
  const text =
    value instanceof Date
      ? dateText(value)
      : String(value ?? "")
          .replaceAll("\u00a0", " ")
          .trim();
  return NOTHING.test(text) ? null : text;
}

function numberOf(text: string): number {
  return Number(text.replace(",", ".").replace("−", "-"));
}
