// The search of GEPA (Agrawal and others, 2025): reflect on mistakes, keep whatever is best on some pair, and merge.
import { seeded, shuffled } from "../../metrics/random.ts";
import { type Edit, edited, markdownOf, merged, type Rules } from "./rules.ts";
import type { Round } from "./summary.ts";
import { propose } from "./teacher.ts";
import { type Example, failsMore, leadOf, type Scores, type Trials } from "./trials.ts";

export interface Searching {
  /** The teacher sees the mistakes on `feedback`; candidates are ranked on `selection`. */
  readonly feedback: readonly Example[];
  readonly selection: readonly Example[];
  /** Askings to leave for the final test. */
  readonly reserve: number;
  readonly maxLength: number;
  readonly seed: number;
  readonly guard: (rule: string) => string | undefined;
  readonly trials: Trials;
  /** Is given each round as it ends. */
  readonly rounds: Round[];
}

interface Candidate {
  readonly rules: Rules;
  readonly text: string;
  readonly scores: Scores;
}

const MINIBATCH = 12;
const MOST_MISTAKES = 6;
const SHOWN_REJECTIONS = 5;
/** The search ends early after this many proposals in a row that were not kept. */
const PATIENCE = 12;

/** The best instructions on the selection pairs, which may be the incumbent's. None if the teacher never answered. */
export async function search(incumbent: Rules, searching: Searching): Promise<string | undefined> {
  const { feedback, selection, reserve, maxLength, seed, guard, trials, rounds } = searching;
  const random = seeded(seed);
  const candidateOf = async (rules: Rules): Promise<Candidate> => ({
    rules,
    text: markdownOf(rules),
    scores: (await trials.run(markdownOf(rules), selection)).scores,
  });
  const first = await candidateOf(incumbent);
  const pool = [first];
  const tried = new Set([first.text]);
  const unanswered = new Set<Round>();
  const leadOver = ({ scores }: Candidate): number => leadOf(scores, first.scores);
  const bestFirst = (): Candidate[] =>
    pool.toSorted(
      (a, b) => leadOver(b) - leadOver(a) || Number(b === first) - Number(a === first) || a.text.length - b.text.length,
    );
  const enter = async (kind: Round["kind"], rules: Rules, edits: readonly Edit[]): Promise<void> => {
    const candidate = await candidateOf(rules);
    const isKept = !failsMore(candidate.scores, first.scores);
    if (isKept) pool.push(candidate);
    rounds.push({
      kind,
      edits,
      kept: isKept,
      ...(isKept ? { lead: leadOver(candidate) } : { why: "the model failed on more pairs" }),
    });
  };

  const reflect = async (parent: Candidate, batch: readonly Example[]): Promise<void> => {
    const before = await trials.run(parent.text, batch);
    if (before.mistakes.length === 0) return;
    const rejected = rounds
      .flatMap(({ edits, why }) => (why ? edits.map(({ text }) => ({ text, why })) : []))
      .slice(-SHOWN_REJECTIONS);
    const lesson = {
      rules: parent.rules,
      mistakes: before.mistakes.slice(0, MOST_MISTAKES),
      rejected,
      room: maxLength - parent.text.length,
    };
    const proposed = await trials.asking((consulting) => propose(lesson, consulting));
    const reject = (edits: readonly Edit[], why: string): void =>
      void rounds.push({ kind: "edit", edits, kept: false, why });
    if (!proposed) {
      const round: Round = { kind: "edit", edits: [], kept: false, why: "the call to the teacher failed" };
      unanswered.add(round);
      return void rounds.push(round);
    }
    if (proposed.length === 0) return reject([], "the teacher gave no edit that could be read");
    const edits = proposed.filter((edit) => {
      const why = guard(edit.text);
      if (why) reject([edit], why);
      return !why;
    });
    if (edits.length === 0) return;

    const rules = edited(parent.rules, edits);
    const text = markdownOf(rules);
    if (text === "" || text.length > maxLength) return reject(edits, "it leaves the instructions empty or too long");
    if (tried.has(text)) return reject(edits, "it was tried already");
    const after = await trials.run(text, batch);
    if (leadOf(after.scores, before.scores) <= 0) return reject(edits, "it gained nothing on its minibatch");
    tried.add(text);
    await enter("edit", rules, edits);
  };

  /** The best candidate with another that is right where it is wrong, if their edits make something new. */
  const nextMerge = (): Rules | undefined => {
    const [best = first, ...others] = bestFirst();
    return others
      .filter(({ scores }) =>
        scores.some((score, at) => score === 1 && best.scores[at] === 0 && first.scores[at] === 0),
      )
      .map(({ rules }) => merged(incumbent, best.rules, rules))
      .find((rules) => !tried.has(markdownOf(rules)) && markdownOf(rules).length <= maxLength);
  };

  let quiet = 0;
  for (const batch of minibatches(feedback, seed)) {
    if (!trials.canAfford(2 * batch.length + 1 + selection.length + reserve)) break;
    const earlier = rounds.length;
    await reflect(drawn(pool, random), batch);
    const merge = trials.canAfford(selection.length + reserve) ? nextMerge() : undefined;
    if (merge) {
      tried.add(markdownOf(merge));
      await enter("merge", merge, []);
    }
    // Two passes in which nothing is wrong also end it.
    quiet = rounds.length > earlier ? 0 : quiet + batch.length;
    const sinceKept = rounds.length - 1 - rounds.findLastIndex(({ kept }) => kept);
    const isTeacherDown = rounds.slice(-3).filter((round) => unanswered.has(round)).length === 3;
    if (isTeacherDown || sinceKept >= PATIENCE || quiet >= 2 * feedback.length) break;
  }
  if (unanswered.size > 0 && unanswered.size === rounds.length) return undefined;
  return (bestFirst()[0] ?? first).text;
}

/** One that no other equals everywhere and beats somewhere; the likelier, the more pairs it is right on. */
function drawn(pool: readonly Candidate[], random: () => number): Candidate {
  const isBeaten = ({ scores }: Candidate): boolean =>
    pool.some(
      (other) => leadOf(other.scores, scores) > 0 && !scores.some((score, at) => score === 1 && other.scores[at] === 0),
    );
  const front = pool.filter((candidate) => !isBeaten(candidate));
  const tickets = front.flatMap((candidate) => [
    candidate,
    ...candidate.scores.flatMap((score) => (score === 1 ? candidate : [])),
  ]);
  return tickets[Math.floor(random() * tickets.length)] ?? (pool[0] as Candidate);
}

/** Passes over the examples without end, each in a new order. */
function* minibatches(examples: readonly Example[], seed: number): Generator<Example[]> {
  for (let pass = 0; ; pass++) {
    const order = shuffled(examples.entries(), `${seed} ${pass}`, ([at]) => String(at)).map(([, example]) => example);
    for (let from = 0; from < order.length; from += MINIBATCH) yield order.slice(from, from + MINIBATCH);
  }
}
