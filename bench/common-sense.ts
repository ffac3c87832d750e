// Pairs that any person would get right, judged with nothing learned. Only develop.jsonl may guide a change.
import { readFileSync } from "node:fs";
import { withInterval } from "../src/cli/figures.ts";
import { groupBy } from "../src/group-by.ts";
import { judge, openJudge } from "../src/index.ts";
import { shareInterval } from "../src/metrics/intervals.ts";
import { dataPath, inWorkspace } from "./data.ts";
import { beside } from "./processes.ts";
import { printTable } from "./report.ts";

export const STUFFED = "trec-dl/stuffed.jsonl";

export function benchCommonSense(): Promise<void> {
  return inWorkspace(async (workspace) => {
    const opened = await openJudge({ workspace });
    for (const name of ["develop", "held-out"]) {
      const lines = readFileSync(beside(`hard-pairs/${name}.jsonl`), "utf8")
        .trim()
        .split("\n");
      const rows: { kind: string; label: number }[] = lines.map((line) => JSON.parse(line));
      const verdicts = await opened.judge(rows.map(({ kind: _, ...pair }) => pair));
      const outcomes = rows.map(({ kind, label }, at) => ({ kind, isRight: verdicts[at]?.label === label }));
      printTable(
        [name, "n", "Accuracy"],
        [...groupBy(outcomes, ({ kind }) => kind), ["All", outcomes] as const].map(([kind, own]) => {
          const right = own.filter(({ isRight }) => isRight).length;
          return [kind, String(own.length), withInterval(right / own.length, shareInterval(right, own.length))];
        }),
      );
    }
    await opened.close();
  });
}

export function benchStuffing(): Promise<void> {
  return inWorkspace(async (workspace) => {
    const { labels, pairs } = await judge(dataPath(STUFFED), { workspace });
    console.log(`Of ${pairs} stuffed passages, ${labels[1]} are called relevant.\n`);
  });
}
