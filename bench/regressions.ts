import { withInterval } from "../src/cli/figures.ts";
import { shareInterval } from "../src/metrics/intervals.ts";
import { seeded } from "../src/metrics/random.ts";
import { changesIn } from "../src/scenarios/baseline.ts";
import { printTable } from "./report.ts";

const [RUNS, SCENARIOS] = [2000, 20];
/** Each scenario's chance of scoring 100 rather than 0, which is the noisiest that a score can be. */
const AGENTS: Record<string, (at: number) => number> = {
  "Two flaky scenarios": (at) => (at >= 18 ? 0.5 : 1),
  "All pass 80% of the time": () => 0.8,
};

export function benchRegressions(): void {
  const random = seeded("regressions");
  const alarms = (chanceOf: (at: number) => number, repeats: number, broken: number): string => {
    const scores = (chance: number): number[] => Array.from({ length: repeats }, () => 100 * Number(random() < chance));
    const pairOf = (_: unknown, at: number) => ({
      name: `${at}`,
      tags: [`${at % 4}`],
      before: scores(chanceOf(at)),
      after: scores(at < broken ? 0 : chanceOf(at)),
    });
    const raised = Array.from({ length: RUNS }).filter(
      () => changesIn(Array.from({ length: SCENARIOS }, pairOf)).regressed,
    ).length;
    return withInterval(raised / RUNS, shareInterval(raised, RUNS));
  };
  printTable(
    ["Agent", "Repeats", "Nothing changed", "One scenario broken", "Five broken"],
    Object.entries(AGENTS).flatMap(([name, chanceOf]) =>
      [1, 3, 5].map((repeats) => [
        name,
        String(repeats),
        ...[0, 1, 5].map((broken) => alarms(chanceOf, repeats, broken)),
      ]),
    ),
  );
}
