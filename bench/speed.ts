import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { DEV, dataPath, rowsOf, TRAIN } from "./data.ts";

const PAIRS = 10_000;
const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
export const LOTSMAN = beside("../dist/cli/main.js");

export interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Judging with the train files learned, beside parsing and stemming the same file. Each is a process of its own. */
export function benchJudging(): { judge: Cost; stemEveryWord: Cost; stemEachWordOnce: Cost } {
  const folder = mkdtempSync(join(tmpdir(), "lotsman-bench-"));
  try {
    const file = join(folder, "pairs.jsonl");
    const env = { LOTSMAN_HOME: join(folder, "workspace") };
    writePairs(file);
    costOf([LOTSMAN, "learn", ...TRAIN.map(dataPath)], env);
    return {
      judge: costOf([LOTSMAN, "judge", file, "--out", join(folder, "verdicts.jsonl")], env),
      stemEveryWord: costOf([beside("parse-and-stem.mjs"), file]),
      stemEachWordOnce: costOf([beside("parse-and-stem.mjs"), file, "--remember"]),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The median of alternating runs, in seconds. */
export function benchHelp(): { help: number; node: number } {
  const secondsOf = (args: string[]): number => {
    const start = performance.now();
    spawnSync(process.execPath, args);
    return (performance.now() - start) / 1000;
  };
  const runs = Array.from({ length: 21 }, () => ({
    help: secondsOf([LOTSMAN, "--help"]),
    node: secondsOf(["-e", "0"]),
  }));
  const median = (side: "help" | "node"): number =>
    runs.map((run) => run[side]).sort((a, b) => a - b)[10] ?? Number.NaN;
  return { help: median("help"), node: median("node") };
}

/** Dev's full cards under the train files' queries, so that no two pairs are the same and none was learned. */
export function writePairs(path: string, count = PAIRS): void {
  const cards = rowsOf(DEV);
  const queries = TRAIN.flatMap(rowsOf).map((row) => row.Text);
  const file = openSync(path, "w");
  for (let at = 0; at < count; at++) {
    writeSync(
      file,
      `${JSON.stringify({ ...cards[at % cards.length], Text: queries[at % queries.length], permalink: at })}\n`,
    );
  }
  closeSync(file);
}

export function costOf(args: string[], env: Record<string, string> = {}): Cost {
  // On Linux, maxRSS starts from the peak of the process that forked this one.
  const peak =
    process.platform === "linux"
      ? 'fs.readFileSync("/proc/self/status","utf8").split("VmHWM:")[1].trim()'
      : "process.resourceUsage().maxRSS";
  const reportPeak = `data:text/javascript,import fs from "fs";process.on("exit",()=>console.error("peak",${peak}))`;
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", reportPeak, ...args], {
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: (Number(/peak (\d+)/.exec(stderr)?.[1]) * 1024) / 1e6,
  };
}
