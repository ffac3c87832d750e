import { groupBy } from "../group-by.ts";
import type { ScenarioResult } from "./summary.ts";
import { isMissed, nameOf } from "./trial.ts";

/** A low score is a failure, and a scenario that could not be scored is an error. */
export function junitOf(results: readonly ScenarioResult[]): string {
  const suites = [...groupBy(results, nameOf)].map(([name, own]) => {
    const count = (wanted: string): number => own.filter(({ status }) => status === wanted).length;
    const counts = `tests="${own.length}" failures="${count("failed")}" errors="${count("unscored")}" skipped="${count("skipped")}"`;
    return `  <testsuite name="${escaped(name)}" ${counts}>\n${own.map((one) => caseOf(one, name)).join("")}  </testsuite>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="lotsman bench">\n${suites.join("")}</testsuites>\n`;
}

function caseOf({ id, status, score, pass, trials }: ScenarioResult, suite: string): string {
  const seconds = trials.reduce((sum, { attempt }) => sum + (attempt?.seconds ?? 0), 0);
  const missed = trials.flatMap(({ criteria }) =>
    criteria.filter(isMissed).map(({ name, explanation }) => `${name}: ${explanation}`),
  );
  const inner = {
    passed: "",
    failed: `<failure message="Scored ${score}, under ${pass}">${escaped([...new Set(missed)].join("\n"))}</failure>`,
    unscored: `<error message="${escaped(trials.find(({ error }) => error)?.error ?? "")}"/>`,
    skipped: '<skipped message="No positive criterion could be applied"/>',
  }[status];
  return `    <testcase name="${escaped(id)}" classname="${escaped(suite)}" time="${seconds.toFixed(3)}">${inner}</testcase>\n`;
}

function escaped(text: string): string {
  return text
    .toWellFormed()
    .replace(/(?![\n\t])\p{Cc}|[\ufffe\uffff]/gu, " ")
    .replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
