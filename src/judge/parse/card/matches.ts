import { compoundsIn } from "../../../text/compounds.ts";
import type { Check } from "../constraints/constraint.ts";
import type { Query } from "../query/query.ts";
import { type Coverage, coverageOf, type Hit } from "./coverage.ts";
import { type Line, linesWith } from "./lines.ts";

const MOST_ALIASES = 3;

/**
 * Where the card has each of the query's terms: as it is, split or joined in the name, or under another name that a
 * constraint knows. A line that breaks a constraint is no match for that constraint's words.
 */
export function matchesOf({ terms, words }: Query, lines: readonly Line[], checks: readonly Check[]): Coverage[] {
  const plain = coverageOf(terms, lines);
  const lacksName = plain.some(({ hits }) => !hits.some(({ line }) => line.field.role === "name"));
  const compounds = lacksName
    ? linesWith(lines, "name")
        .slice(0, MOST_ALIASES)
        .map((line) => ({ line, found: compoundsIn(words, line.words) }))
    : [];
  return plain.map(({ word, hits }) => {
    const own = checks.flatMap(({ constraint, compliance }) => (constraint.words.includes(word) && compliance) || []);
    const others: Hit[] = [
      ...compounds.flatMap(({ line, found }) =>
        found.has(word) ? { line, likeness: 1, own: found.get(word) ?? [] } : [],
      ),
      ...own.flatMap(({ holds, line, own: met }) =>
        holds && line && met?.length ? { line, likeness: 1, own: met } : [],
      ),
    ];
    const isSound = ({ line }: Hit): boolean =>
      !own.some((one) => !one.holds && one.line === line) && !others.some((other) => other.line === line);
    return { word, hits: [...hits.filter(isSound), ...others] };
  });
}
