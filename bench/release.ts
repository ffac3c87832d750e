// Whole commands beside those of an earlier build, whose folder LOTSMAN_BENCH_RELEASE names. The two take turns.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEV, dataPath, inWorkspace, rowsOf, TRAIN } from "./data.ts";
import { writeGenerated } from "./generate.ts";
import { costOf, LOTSMAN } from "./processes.ts";
import { medianOf, printTable, target } from "./report.ts";

const LARGE_MEMORY = 35_000;

type Side = "ours" | "theirs";

/** The earlier build takes a quarter of an hour over the large memory, so that has a section of its own. */
export async function benchRelease({ isLarge = false } = {}): Promise<void> {
  const { LOTSMAN_BENCH_RELEASE: release } = process.env;
  if (!release) return console.log("Skipped: set LOTSMAN_BENCH_RELEASE to a built checkout of an earlier commit.\n");
  await inWorkspace(async (folder) => {
    const programs = { ours: LOTSMAN, theirs: join(release, "dist/cli/main.js") };
    const run = (side: Side, ...args: string[]): number =>
      costOf([programs[side], ...args], { LOTSMAN_HOME: join(folder, side) }).seconds;
    const learnAnew = (side: Side, files: string[]): number => {
      rmSync(join(folder, side), { recursive: true, force: true });
      return run(side, "learn", ...files);
    };
    const dev = rowsOf(DEV);
    const fileOf = (row: number): string => {
      writeFileSync(join(folder, "one.jsonl"), `${JSON.stringify(dev[row])}\n`);
      return join(folder, "one.jsonl");
    };
    const judgeOne = (side: Side, nth: number): number =>
      run(side, "judge", fileOf(100 + nth), "--out", join(folder, "verdicts.jsonl"));
    const learnOne = (side: Side, nth: number): number => run(side, "learn", fileOf(nth));

    const rows: string[][] = [];
    const compare = (name: string, tries: number, work: (side: Side, nth: number) => number): number => {
      const times = Array.from({ length: tries }, (_, nth) => ({
        ours: work("ours", nth),
        theirs: work("theirs", nth),
      }));
      const median = (side: Side): number => medianOf(times, (time) => time[side])[side];
      const [ours, theirs] = [median("ours"), median("theirs")];
      rows.push([name, ours.toFixed(2), theirs.toFixed(2), (theirs / ours).toFixed(1)]);
      return ours;
    };

    const print = (): void => printTable(["Command", "Seconds", "The earlier build's", "Times quicker"], rows);
    compare("`learn` of both train files", isLarge ? 1 : 3, (side) => learnAnew(side, TRAIN.map(dataPath)));
    const usual = compare("`judge` of one pair, with them learned", 7, judgeOne);
    compare("`learn` of one more label", 3, learnOne);
    if (!isLarge) return print();

    writeGenerated(join(folder, "large.jsonl"), LARGE_MEMORY, "memory");
    compare("`learn` of 35,000 generated pairs", 1, (side) => learnAnew(side, [join(folder, "large.jsonl")]));
    const large = compare("`judge` of one pair, with them learned", 5, judgeOne);
    compare("`learn` of one more label", 3, learnOne);
    print();
    printTable(
      ["Figure", "Measured", "Target"],
      [target("`judge` of one pair, at 35,000 labels ÷ at 4,767", large / usual, "≤", 2)],
    );
  });
}
