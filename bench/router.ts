import { readFileSync } from "node:fs";
import { classify, type Example, fitClassifier } from "../src/agent/router/classifier.ts";
import { DEFAULT_SHARE, exampleSchema, shippedExamples } from "../src/agent/router/router.ts";
import { withInterval } from "../src/cli/figures.ts";
import { shareInterval } from "../src/metrics/intervals.ts";
import { printTable } from "./report.ts";

const HELD_OUT = new URL("router/held-out.jsonl", import.meta.url);

function shareOf(examples: readonly Example[], holds: (example: Example) => boolean): string {
  const hits = examples.filter(holds).length;
  return withInterval(hits / examples.length, shareInterval(hits, examples.length));
}

export function benchRouter(): void {
  const learned = shippedExamples();
  const seen = new Set(learned.map(({ question }) => question.toLowerCase().replace(/[^\p{L}\d]/gu, "")));
  const all = readFileSync(HELD_OUT, "utf8")
    .trim()
    .split("\n")
    .map((line) => exampleSchema.parse(JSON.parse(line)));
  const held = all.filter(({ question }) => !seen.has(question.toLowerCase().replace(/[^\p{L}\d]/gu, "")));
  const classifier = fitClassifier(learned, DEFAULT_SHARE);

  const lengths = learned.map(({ question }) => question.length).sort((a, b) => b - a);
  const rightAt = (least: number): number =>
    learned.filter(({ question, mode }) => question.length >= least === (mode === "expert")).length;
  const best = lengths.reduce((a, b) => (rightAt(b) > rightAt(a) ? b : a));
  const sameShare = lengths[Math.round(DEFAULT_SHARE * lengths.length)] ?? 0;
  const routers: [string, (question: string) => boolean][] = [
    ["The router", (question) => classify(classifier, question).mode === "expert"],
    [`Length, set for 20% (${sameShare} characters)`, ({ length }) => length >= sameShare],
    [`Length, set for accuracy (${best} characters)`, ({ length }) => length >= best],
    ["Always fast", () => false],
  ];
  const isRussian = ({ question }: Example): boolean => /[а-я]/i.test(question);
  const experts = held.filter(({ mode }) => mode === "expert");
  printTable(
    ["Router", "Accuracy", "Russian", "English", "Expert questions found", "Sent to the expert"],
    routers.map(([name, sends]) => {
      const isRight = ({ question, mode }: Example): boolean => sends(question) === (mode === "expert");
      const parts = [held, held.filter(isRussian), held.filter((one) => !isRussian(one)), experts];
      return [
        name,
        ...parts.map((part) => shareOf(part, isRight)),
        (held.filter(({ question }) => sends(question)).length / held.length).toFixed(3),
      ];
    }),
  );
  console.log(
    `n = ${held.length}, of which ${experts.length} expert; ${all.length - held.length} that are also in the training file are left out.`,
  );
  console.log(
    `The expert questions' kind: ${shareOf(experts, ({ question, kind }) => classify(classifier, question).kind === kind)}\n`,
  );
}
