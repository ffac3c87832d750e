// What the page reads. These run in the reading process, which keeps the last few runs' pairs in memory.
import { Conversation } from "../agent/conversation.ts";
import { agentFolders, loadAgent } from "../agent/folder/agent.ts";
import { shapeOf } from "../agent/results/preview.ts";
import type { Result } from "../agent/results/results.ts";
import { messageOf } from "../errors.ts";
import { ablationsIn } from "../experiments/ablate.ts";
import { bringBack, skip } from "../experiments/review/assign.ts";
import { type Audit, auditLabels, auditOf, labelInAudit, undoInAudit } from "../experiments/review/audit.ts";
import { giveLabel, historyOfSubject, pairOf, type Subject, undoLabel } from "../experiments/review/labels.ts";
import { type Queue, type Reviewing, ReviewQueues, type Waiting } from "../experiments/review/queue.ts";
import { writeTasks } from "../experiments/review/tasks.ts";
import { type Charts, chartsOf } from "../experiments/runs/charts.ts";
import { answerOf, changeRuns, findRun, listRuns, type Run } from "../experiments/runs/log.ts";
import { detailOf, lineOf, type PairFilter, RunPairs, traceAt } from "../experiments/runs/pairs.ts";
import { groupBy } from "../group-by.ts";
import { builtInCommands } from "../harness/catalogue.ts";
import type { Doubt } from "../judge/training/suspects.ts";
import { exportLabels } from "../labels/export.ts";
import { type Forgotten, findBatch, forget } from "../labels/forget.ts";
import { changesIn, type Overview, overviewOf, type PairHistory } from "../labels/history.ts";
import { keyOfPair } from "../pairs/key.ts";
import type { Label } from "../pairs/scale.ts";
import { compareWith } from "../scenarios/baseline.ts";
import { benchOf, benchRun } from "../scenarios/log.ts";
import { digestOf } from "../text/hash.ts";
import { Workspace } from "../workspace/workspace.ts";
import type { Settings } from "./settings.ts";

type Page = { readonly offset: number; readonly limit: number };

type QueueSource = { run: string; kind: "unsure" | "doubtful" | "audit" } | { doubts: readonly Doubt[] };

const RUNS_HELD = 2;

export class Views {
  readonly #workspace: Workspace;
  readonly #options: { workspace: string };
  readonly #queues: ReviewQueues;
  readonly #held = new Map<string, RunPairs>();
  readonly #charts = new WeakMap<RunPairs, Charts>();

  constructor({ workspace }: Settings) {
    this.#workspace = new Workspace(workspace);
    this.#options = { workspace };
    this.#queues = new ReviewQueues(this.#workspace);
  }

  async agents(): Promise<{ name: string; description: string | null; error?: string }[]> {
    const commands = await builtInCommands();
    const load = (name: string) =>
      loadAgent(name, commands).then(
        ({ description = null }) => ({ name, description }),
        (error: unknown) => ({ name, description: null, error: messageOf(error) }),
      );
    return Promise.all([...agentFolders().keys()].map(load));
  }

  async runs(archived: boolean): Promise<RunLine[]> {
    return (await listRuns({ ...this.#options, archived })).map(runLineOf);
  }

  run(reference: string): Run {
    return findRun(this.#workspace, reference);
  }

  async changeRun(reference: string, change: { name?: string; note?: string; archived?: boolean }): Promise<Run> {
    await changeRuns([reference], { ...change, ...this.#options });
    return this.run(reference);
  }

  pairs(
    reference: string,
    { offset, limit, ...filter }: PairFilter & Page,
  ): { total: number; rows: ReturnType<typeof lineOf>[] } {
    const found = this.#pairsOf(reference).matching(filter);
    return { total: found.length, rows: found.slice(offset, offset + limit).map(lineOf) };
  }

  pair(reference: string, at: number): ReturnType<typeof detailOf> {
    return detailOf(traceAt(this.#workspace, this.run(reference), at));
  }

  charts(reference: string): Charts {
    const pairs = this.#pairsOf(reference);
    const charts = this.#charts.get(pairs) ?? chartsOf(pairs);
    this.#charts.set(pairs, charts);
    return charts;
  }

  ablations(): ReturnType<typeof ablationsIn> {
    return ablationsIn(this.#workspace);
  }

  queue(source: QueueSource, reviewing: Reviewing = {}): Queue {
    return this.#queues.show(this.#waiting(source, reviewing), reviewing);
  }

  async writeTasks(source: QueueSource, out: string, options: Parameters<typeof writeTasks>[2]): Promise<void> {
    await writeTasks(this.#waiting(source), out, options);
  }

  label(subject: Subject, label: Label, reviewer?: string): { id: string } {
    return giveLabel(this.#workspace, subject, label, reviewer);
  }

  undoLabel(id: string, redo = false): { id: string } {
    undoLabel(this.#workspace, id, { redo });
    return { id };
  }

  skip(subject: Subject, reviewer: string, undo: boolean): { subject: Subject } {
    (undo ? bringBack : skip)(this.#workspace, reviewer, keyOfPair(pairOf(this.#workspace, subject)));
    return { subject };
  }

  pairLabels(subject: Subject): { pair: PairHistory | null } {
    return { pair: historyOfSubject(this.#workspace, subject) };
  }

  history({ offset, limit }: Page): Overview & ReturnType<typeof changesIn> {
    return { ...overviewOf(this.#workspace), ...changesIn(this.#workspace, offset, limit) };
  }

  forgetBatch(batch: string, undo: boolean): Forgotten {
    return forget(this.#workspace, findBatch(this.#workspace, batch), { undo });
  }

  async exportLabels(out: string, history: boolean): Promise<void> {
    await exportLabels(this.#workspace, out, { history });
  }

  audit(reference: string, reviewing: Reviewing = {}): Audit {
    return auditOf(this.#workspace, this.#pairsOf(reference), reviewing);
  }

  labelInAudit(reference: string, at: number, label: Label, reviewing: Reviewing): Audit {
    labelInAudit(this.#workspace, this.#pairsOf(reference), at, label, reviewing);
    return this.audit(reference, reviewing);
  }

  undoInAudit(reference: string, reviewing: Reviewing, id?: number): Audit {
    undoInAudit(this.#workspace, this.#pairsOf(reference), reviewing, id);
    return this.audit(reference, reviewing);
  }

  auditLabels(reference: string): ReturnType<typeof auditLabels> {
    return auditLabels(this.#workspace, this.#pairsOf(reference));
  }

  bench(reference: string, against: string | undefined): ReturnType<typeof benchRun> {
    const summary = benchRun(this.#workspace, reference);
    const earlier = against === undefined ? undefined : benchRun(this.#workspace, against);
    return earlier ? { ...summary, baseline: compareWith(earlier.run, earlier.scenarios, summary.scenarios) } : summary;
  }

  async conversations(): Promise<{ id: string; title: string; agent: string }[]> {
    return [...groupBy(await this.#answers(), ({ conversation }) => conversation)].map(([id, own]) => ({
      id,
      title: own.at(-1)?.question ?? "",
      agent: own[0]?.agent ?? "",
    }));
  }

  async conversation(
    id: string,
  ): Promise<{ id: string; files: string[]; answers: NonNullable<ReturnType<typeof answerOf>>[] }> {
    const { files } = Conversation.find(this.#workspace.folder, id);
    const answers = (await this.#answers()).filter(({ conversation }) => conversation === id).reverse();
    return { id, files: files.list().map(({ name }) => name), answers };
  }

  result(id: string, handle: string, { offset, limit }: Page): ResultPage {
    const { command, summary, count, complete, notes, about, rows } = Conversation.find(
      this.#workspace.folder,
      id,
    ).results.load(handle);
    const hasMap = rows.some(({ lon, lat }) => typeof lon === "number" && typeof lat === "number");
    return {
      command,
      summary,
      count,
      complete,
      notes,
      about,
      hasMap,
      fields: Object.keys(shapeOf(rows)),
      rows: rows.slice(offset, offset + limit),
    };
  }

  /** The path of a page that it has just written. */
  async map(id: string, handle: string): Promise<string> {
    const { folder: workspace } = this.#workspace;
    const { results } = Conversation.find(workspace, id);
    const draw =
      "period" in results.load(handle).about
        ? (await import("../sea/map.ts")).mapOfSea
        : (await import("../places/map.ts")).mapOfPlaces;
    return String((await draw({ handles: [handle] }, { results, workspace })).about?.html);
  }

  async #answers(): Promise<NonNullable<ReturnType<typeof answerOf>>[]> {
    return (await listRuns(this.#options)).flatMap((run) => answerOf(run) ?? []);
  }

  #waiting(source: QueueSource, reviewing?: Reviewing): Waiting {
    return "doubts" in source
      ? this.#queues.ofMemory(source.doubts, reviewing)
      : this.#queues.ofRun(this.#pairsOf(source.run), source.kind, reviewing);
  }

  #pairsOf(reference: string): RunPairs {
    const run = this.run(reference);
    // A test set that is marked later must hide its pairs here too.
    const key = digestOf([run.run, this.#workspace.testPairs()]);
    const pairs = this.#held.get(key) ?? new RunPairs(this.#workspace, run);
    this.#held.delete(key);
    this.#held.set(key, pairs);
    for (const old of [...this.#held.keys()].slice(0, -RUNS_HELD)) this.#held.delete(old);
    return pairs;
  }
}

export interface ResultPage
  extends Pick<Result, "command" | "summary" | "count" | "complete" | "notes" | "about" | "rows"> {
  hasMap: boolean;
  fields: string[];
}

export interface RunLine
  extends Pick<Run, "run" | "name" | "notes" | "command" | "status" | "file" | "startedAt" | "archived"> {
  model: string | null;
  /** Pairs, or scenarios. */
  size: number | null;
  /** Accuracy from 0 to 1, or a bench's score from 0 to 100. */
  score: number | null;
  interval: readonly [number, number] | null;
  kappa: number | null;
  costUsd: number | null;
}

function runLineOf(one: Run): RunLine {
  const { run, name, notes, command, status, file, startedAt, archived, config, summary } = one;
  const [bench, agreement] = [benchOf(one), summary?.agreement];
  return {
    ...{
      run,
      name,
      notes,
      command,
      status,
      file,
      startedAt,
      archived,
      model: typeof config.model === "string" ? config.model : null,
    },
    size: bench ? new Set(bench.scenarios.map(({ id }) => id)).size : (summary?.pairs ?? null),
    score: bench?.score ?? agreement?.accuracy ?? null,
    interval: bench?.interval ?? agreement?.accuracyInterval ?? null,
    kappa: agreement?.kappa ?? null,
    costUsd: answerOf(one)?.usage.costUsd ?? summary?.costUsd ?? null,
  };
}
