import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { seeded } from "../src/metrics/random.ts";
import { run } from "./commands.ts";
import { dataPath, inWorkspace } from "./data.ts";
import { type Cost, costOf, LOTSMAN } from "./processes.ts";
import { printTable, target } from "./report.ts";

export const ZONE_FILE = "sea/zones/eez-mexico.geojson";
const SIZES = [100_000, 1_000_000];
const FIXES_A_VESSEL = 500;

export async function benchSeaScale(): Promise<void> {
  const costs: Record<string, Cost>[] = [];
  const peers: string[][] = [];
  for (const size of SIZES) {
    await inWorkspace(async (workspace) => {
      const file = join(workspace, "positions.csv");
      writeWalks(file, size);
      await run(workspace, "sea import", { file: dataPath(ZONE_FILE) });
      const cost = (...args: string[]): Cost => costOf([LOTSMAN, "sea", ...args], { LOTSMAN_HOME: workspace });
      const own = {
        import: cost("import", file),
        vessels: cost("vessels", "--zone", "Mexico"),
        events: cost("events", "--zone", "Mexico"),
      };
      costs.push(own);
      if (size === SIZES.at(-1)) peers.push(...(await againstShapely(workspace, file, own.vessels)));
    });
  }
  const [small = {}, large = {}] = costs;
  const growth = Object.entries(large).flatMap(([name, { seconds, megabytes }]) => [
    target(
      `\`sea ${name}\`: time, ten times the positions (${seconds.toFixed(1)} s)`,
      seconds / (small[name]?.seconds ?? 0),
      "≤",
      10,
    ),
    target(`\`sea ${name}\`: memory (${megabytes.toFixed(0)} MB)`, megabytes / (small[name]?.megabytes ?? 0), "≤", 10),
  ]);
  printTable(["A million positions", "Ratio", "Target"], [...growth, ...peers]);
}

async function againstShapely(workspace: string, file: string, command: Cost): Promise<string[][]> {
  const script = fileURLToPath(new URL("references/zone-query.py", import.meta.url));
  const begun = performance.now();
  const peer = spawnSync(process.env.LOTSMAN_PYTHON ?? "python3", [script, file, dataPath(ZONE_FILE)], {
    encoding: "utf8",
  });
  const whole = (performance.now() - begun) / 1000;
  if (peer.status !== 0)
    return [["Against shapely", "skipped", "set LOTSMAN_PYTHON to a Python with shapely 2 and pandas"]];
  const theirs: { positions: number; vessels: number; seconds: number } = JSON.parse(peer.stdout);
  const start = performance.now();
  const { count, about } = await run(workspace, "sea vessels", { zone: "Mexico" });
  const seconds = (performance.now() - start) / 1000;
  if (count !== theirs.vessels || about.positions !== theirs.positions)
    throw new Error("The counts differ from shapely's.");
  return [
    target(
      `\`sea vessels\` ÷ a script with pandas and shapely (${whole.toFixed(1)} s)`,
      command.seconds / whole,
      "≤",
      1,
    ),
    target(
      `The query alone ÷ \`intersects_xy\` alone, prepared (${theirs.seconds.toFixed(2)} s)`,
      seconds / theirs.seconds,
      "≤",
      1,
    ),
  ];
}

/** Random walks in and around the zone, a fix every ten minutes, in order of time as a receiver writes them. */
function writeWalks(file: string, size: number): void {
  const random = seeded("walks");
  const fleet = Array.from({ length: size / FIXES_A_VESSEL }, () => ({
    lon: -120 + 35 * random(),
    lat: 13 + 19 * random(),
    course: 7 * random(),
  }));
  appendFileSync(file, "vessel_id,time,lon,lat,sog\n");
  for (let step = 0; step < FIXES_A_VESSEL; step++) {
    const time = new Date(Date.UTC(2026, 0, 1, 0, 10 * step)).toISOString();
    const lines = fleet.map((vessel, at) => {
      const knots = (at + Math.floor(step / 50)) % 4 === 0 ? 1 : 9;
      vessel.course += random() - 0.5;
      vessel.lon += (knots / 360) * Math.cos(vessel.course);
      vessel.lat += (knots / 360) * Math.sin(vessel.course);
      return `${345_000_000 + at},${time},${vessel.lon.toFixed(5)},${vessel.lat.toFixed(5)},${knots}\n`;
    });
    appendFileSync(file, lines.join(""));
  }
}
