import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEV, dataPath, rowsOf, TRAIN } from "./data.ts";
import { beside, type Cost, costOf, LOTSMAN } from "./processes.ts";
import { medianOf } from "./report.ts";

const PAIRS = 10_000;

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
  const median = (side: "help" | "node"): number => medianOf(runs, (run) => run[side])[side];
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
