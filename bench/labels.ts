// Several raters' votes against crowd-kit, and trusted labels against a bulk that was corrupted in known ways.
import { spawnSync } from "node:child_process";
import { withInterval } from "../src/cli/figures.ts";
import { agreeWithin } from "../src/experiments/labels/raters.ts";
import { readLabels, votesOf } from "../src/experiments/labels/read.ts";
import { startingFor } from "../src/judge/tiers/fast/starting.ts";
import { type TrainingParts, train } from "../src/judge/training/train.ts";
import type { LabelledPair } from "../src/labels/stored.ts";
import { seeded, shuffled } from "../src/metrics/random.ts";
import { keyOfPair } from "../src/pairs/key.ts";
import { DEV, dataPath, readLabelled, TRAIN } from "./data.ts";
import { beside } from "./processes.ts";
import { gainOf, outcomesOf } from "./quality.ts";
import { printTable } from "./report.ts";

export const RATER_FILES = ["restaurants/five-raters.csv", "pointrec/pairs.jsonl"];

/** LOTSMAN_BENCH_PYTHON names a Python that has crowd-kit and krippendorff. */
export async function benchRaters(): Promise<void> {
  const table: string[][] = [];
  for (const name of RATER_FILES) {
    const rows = (await readLabels(dataPath(name), {}, { wantsVotes: true })).rows.filter(({ votes }) => votes);
    const votes = rows.flatMap((row, task) => votesOf(row).map(({ rater, label }) => [task, rater, Number(label)]));
    const python = process.env.LOTSMAN_BENCH_PYTHON || "python3";
    const run = spawnSync(python, [beside("crowd-kit-peer.py")], { input: JSON.stringify(votes), encoding: "utf8" });
    if (run.status !== 0)
      return console.log("Skipped: set LOTSMAN_BENCH_PYTHON to a Python with crowd-kit and krippendorff.\n");
    const peer: { weighed: number[]; leaders: number[][]; alpha: number } = JSON.parse(run.stdout);
    const { alpha, raters } = await agreeWithin(dataPath(name));
    const matching = (isSame: (label: number, at: number) => boolean): string =>
      String(rows.filter(({ label }, at) => isSame(Number(label), at)).length);
    table.push([
      name,
      String(rows.length),
      raters.length > 0 ? matching((label, at) => label === peer.weighed[at]) : "no raters",
      matching((label, at) => peer.leaders[at]?.includes(label) ?? false),
      `${alpha?.toFixed(4)} and ${peer.alpha.toFixed(4)}`,
    ]);
  }
  printTable(["File", "Pairs", "As its Dawid–Skene", "As its majority", "Our alpha and its"], table);
}

export async function benchTrusted(usual: Omit<TrainingParts, "learned">): Promise<void> {
  const [all, dev] = [await readLabelled(TRAIN, usual.scale), await readLabelled([DEV], usual.scale)];
  const mixed = shuffled(all, 1, ({ pair }) => keyOfPair(pair));
  const [checked, clean] = [mixed.slice(0, 300), mixed.slice(300)];
  const { reader } = await train({ ...usual, learned: [] });
  const namesPlace = ({ pair }: LabelledPair): boolean =>
    reader.readText(pair).checks.some(({ constraint }) => constraint.kind === "place");
  const random = seeded("faults");
  const forced = (grade: number, share: number, isHit: (one: LabelledPair) => boolean = () => true): LabelledPair[] =>
    clean.map((one) => (isHit(one) && random() < share ? { ...one, grade } : one));
  const faults = {
    None: clean,
    "40% of all labels made 0": forced(0, 0.4),
    "40% of all labels made 1": forced(2, 0.4),
    "60% made 1 where the query names a place": forced(2, 0.6, namesPlace),
  };

  const table: string[][] = [];
  for (const [fault, bulk] of Object.entries(faults)) {
    const alone = await outcomesOf(dev, await train({ ...usual, learned: bulk }));
    const gains: string[] = [];
    for (const count of [50, 100, 300]) {
      const trusted = checked.slice(0, count).map((one) => ({ ...one, trusted: true }));
      const outcomes = await outcomesOf(dev, await train({ ...usual, learned: [...bulk, ...trusted] }));
      const { before, after, interval } = gainOf(alone, outcomes);
      gains.push(withInterval(after - before, interval));
    }
    table.push([fault, gainOf(alone, alone).before.toFixed(3), ...gains]);
  }
  printTable(["The bulk's fault", "Accuracy of the bulk alone", "Gain with 50 trusted", "With 100", "With 300"], table);

  const starting = startingFor(usual.embedder.id, { habits: false });
  const outcomes = await outcomesOf(dev, await train({ ...usual, starting, learned: all }));
  console.log(`With --no-habits, the accuracy on dev is ${gainOf(outcomes, outcomes).before.toFixed(3)}.\n`);
}
