import { z } from "zod";
import type { Example } from "../agent/router/classifier.ts";
import { KINDS, MODES } from "../agent/router/kinds.ts";
import { exampleSchema, Router, shippedExamples } from "../agent/router/router.ts";
import { InputError } from "../errors.ts";
import { nameOfSource, readTable } from "../formats/read/table.ts";
import { groupBy } from "../group-by.ts";
import { meanOf } from "../metrics/estimates.ts";
import { fold } from "../text/words.ts";
import { type InWorkspace, inWorkspace } from "../workspace/in-workspace.ts";

export interface Refit {
  /** The share of questions meant for the expert. */
  readonly share: number;
  /** Graded answers, and the questions whose right mode they show. */
  readonly graded: number;
  readonly learned: { readonly fast: number; readonly expert: number };
  /** The questions on which the share was set, and how many of them now go to the expert. */
  readonly traffic: {
    readonly source: "your questions" | "shipped questions";
    readonly n: number;
    readonly expert: number;
  };
}

/** From 0 to 100. An answer with this grade was good enough. */
const GOOD = 70;
/** By how much the expert must do better to be worth its cost. */
const WORTH = 10;
const LEAST_TRAFFIC = 50;
const MOST_TRAFFIC = 2000;

const askedSchema = exampleSchema.extend({
  kind: z.enum(KINDS).nullish().catch(undefined),
  grade: z.number().min(0).max(100).optional(),
});
type Asked = z.infer<typeof askedSchema>;
const trialSchema = z.object({
  turns: z.array(z.string()),
  answerScore: z.number().nullable(),
  attempt: z.looseObject({}).nullable(),
});
/** The trials of a bench run whose mode the question alone could have decided. */
const benchedSchema = z
  .object({ scenarios: z.array(z.object({ trials: z.array(trialSchema) })) })
  .transform(({ scenarios }) =>
    scenarios
      .flatMap(({ trials }) => trials)
      .flatMap(
        ({ turns, answerScore, attempt }) =>
          askedSchema.safeParse({ question: turns[0], mode: attempt?.mode, grade: answerScore }).data ?? [],
      ),
  );
const blank = (cell: unknown): unknown =>
  typeof cell === "string" ? fold(cell.trim()) || undefined : (cell ?? undefined);
const lineSchema = askedSchema.extend({
  mode: z.preprocess(blank, z.enum(MODES)),
  kind: z.preprocess(blank, z.enum(KINDS).optional()),
  grade: z.preprocess(
    (cell) => (typeof blank(cell) === "string" ? Number(String(cell).replace(",", ".")) : blank(cell)),
    askedSchema.shape.grade,
  ),
});

/** Refits the router on the shipped questions, what it was taught before, the log's graded runs, and these files. */
export async function refitRouter(
  paths: readonly string[],
  options: InWorkspace & { share?: number | undefined },
): Promise<Refit> {
  if (options.share !== undefined && !(options.share >= 0 && options.share <= 1)) {
    throw new InputError("--share must be from 0 to 1, or a percentage such as 20%.");
  }
  const lines = (await Promise.all(paths.map(readAsked))).flat();
  return inWorkspace(options, (workspace) => {
    const { taught } = new Router(workspace);
    const logged = workspace.runs
      .all()
      .flatMap(({ archived, summary }) => (archived ? [] : (askedSchema.safeParse(summary).data ?? [])));
    const benched = workspace.runs
      .all()
      .flatMap(({ archived, summary }) => (archived ? [] : (benchedSchema.safeParse(summary).data ?? [])));
    const graded = [...logged, ...benched, ...lines].filter(({ grade }) => grade !== undefined);
    const stated = lines
      .filter(({ grade }) => grade === undefined)
      .map(({ question, mode, kind }) => ({ question, mode, kind: kind ?? undefined }));
    const shown = [...groupBy(graded, ({ question }) => fold(question)).values()].flatMap(lessonOf);
    const examples = [
      ...new Map([...taught.examples, ...shown, ...stated].map((one) => [fold(one.question), one])).values(),
    ];

    const asked = [...new Set(logged.map(({ question }) => question))].slice(0, MOST_TRAFFIC);
    const traffic = asked.length >= LEAST_TRAFFIC ? asked : undefined;
    const share = options.share ?? taught.share;
    const router = Router.teach(workspace, { share, examples, traffic });
    const tried = traffic ?? shippedExamples().map(({ question }) => question);
    const expert = examples.filter(({ mode }) => mode === "expert").length;
    return {
      share,
      graded: graded.length,
      learned: { fast: examples.length - expert, expert },
      traffic: {
        source: traffic ? "your questions" : "shipped questions",
        n: tried.length,
        expert: tried.filter((question) => router.route(question).mode === "expert").length,
      },
    };
  });
}

/** A good answer from the expert alone teaches nothing: the fast model might have done as well. */
function lessonOf(answers: readonly Asked[]): Example[] {
  const [fast, expert] = MODES.map((wanted) =>
    meanOf(answers.flatMap(({ mode, grade }) => (mode === wanted ? (grade ?? []) : []))),
  );
  const [first] = answers;
  if (!first || fast === undefined || Number.isNaN(fast)) return [];
  const needsExpert = expert === undefined || Number.isNaN(expert) ? fast < GOOD : expert >= fast + WORTH;
  return [{ question: first.question, mode: needsExpert ? "expert" : "fast" }];
}

async function readAsked(path: string): Promise<Asked[]> {
  const name = nameOfSource(path);
  const isKnownColumn = (column: string): boolean => fold(column) in lineSchema.shape;
  const lines: Asked[] = [];
  for await (const row of readTable(path, {}, { name, isKnownColumn, note: () => {} })) {
    if ("problem" in row) throw new InputError(`${name}, ${row.place}: ${row.problem}`);
    const { data, error } = lineSchema.safeParse(
      Object.fromEntries(Object.entries(row.cells).map(([column, cell]) => [fold(column), cell])),
    );
    if (!data) {
      const mend =
        "Give a question and its mode (fast or expert), and, for an answer given in that mode, its grade from 0 to 100.";
      throw new InputError(`${name}, ${row.place}: cannot read its ${error.issues[0]?.path.join("")}. ${mend}`);
    }
    lines.push(data);
  }
  return lines;
}
