import { withInterval } from "../src/cli/figures.ts";
import { agreementOf, type Outcome } from "../src/metrics/agreement.ts";

export const AGREEMENT_HEAD = ["Judged", "n", "Accuracy", "Majority", "Confident half", "Kappa", "Calibration error"];

export function agreementRow(name: string, outcomes: readonly Outcome[]): string[] {
  const grades = Math.max(...outcomes.map(({ truth, given }) => Math.max(truth, given))) + 1;
  const agreement = agreementOf(outcomes, [...Array(grades).keys()]);
  if (!agreement) throw new Error(`Nothing was judged for "${name}".`);
  return [
    name,
    String(agreement.n),
    withInterval(agreement.accuracy, agreement.accuracyInterval),
    agreement.majority.accuracy.toFixed(3),
    withInterval(agreement.confidentHalf.accuracy, agreement.confidentHalf.accuracyInterval),
    withInterval(agreement.kappa ?? Number.NaN, agreement.kappaInterval),
    withInterval(agreement.calibrationError, agreement.calibrationErrorInterval),
  ];
}

/** The middle one of several tries, by the time that each took. */
export function medianOf<Try>(tries: readonly Try[], timeOf: (one: Try) => number): Try {
  return tries.toSorted((a, b) => timeOf(a) - timeOf(b))[tries.length >> 1] as Try;
}

export function target(name: string, measured: number, side: "≤" | "≥", limit: number): string[] {
  const isMet = side === "≤" ? measured <= limit : measured >= limit;
  return [name, measured.toPrecision(3), `${side} ${limit}${isMet ? "" : ", missed"}`];
}

export function printTable(head: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`${lines.join("\n")}\n`);
}
