// The long work. Each task gets a process of its own, so that the page is answered meanwhile.
import { Conversation } from "../agent/conversation.ts";
import type { AgentEvent } from "../agent/events.ts";
import { loadAgent } from "../agent/folder/agent.ts";
import type { Comparison } from "../experiments/runs/compare.ts";
import type { Answer } from "../harness/ask.ts";
import type { AskOptions } from "../harness/options.ts";
import type { FileSummary } from "../pairs/labelled.ts";
import type { ReadOptions } from "../pairs/options.ts";
import { isMostly, TestSets } from "../pairs/test-sets.ts";
import type { Progress } from "../progress.ts";
import type { JudgeSummary } from "../runs/judge.ts";
import type { LearnSummary } from "../runs/learn.ts";
import type { JudgeOptions, LearnOptions } from "../runs/options.ts";
import { inWorkspace } from "../workspace/in-workspace.ts";
import type { Settings } from "./settings.ts";

export type Update = ({ readonly type: "progress" } & Progress) | Exclude<AgentEvent, { type: "replied" }>;

export interface Preview extends FileSummary {
  /** The test set that its first pairs are in. Those are not among the rows. */
  testSet: string | null;
  rows: { query: string | null; label: string | number | boolean | null; text: string }[];
}

const [PREVIEWED, SURVEYED] = [5, 200];
const PROGRESS_EVERY_MS = 100;

export class Tasks {
  readonly #settings: Settings;
  readonly #tell: (update: Update) => void;
  readonly #signal: AbortSignal;
  #toldAt = 0;

  constructor(settings: Settings, tell: (update: Update) => void, signal: AbortSignal) {
    this.#settings = settings;
    this.#tell = tell;
    this.#signal = signal;
  }

  async preview(path: string, options: ReadOptions): Promise<Preview> {
    const file = await (await import("../pairs/open.ts")).openPairs(path, options);
    const testSets = await inWorkspace(this.#settings, (workspace) => new TestSets(workspace));
    const [rows, sealed]: [Preview["rows"], string[]] = [[], []];
    for await (const row of file.rows) {
      if (rows.length + sealed.length === SURVEYED) break;
      const testSet = "pair" in row ? testSets.nameOf(row.pair) : undefined;
      const shown =
        "pair" in row
          ? {
              query: row.pair.query,
              label: row.label,
              text: row.pair.card
                .map(({ text }) => text)
                .join(" · ")
                .slice(0, 300),
            }
          : { query: row.query, label: null, text: row.error };
      if (testSet) sealed.push(testSet);
      else rows.push(shown);
    }
    const testSet = isMostly(sealed.length, sealed.length + rows.length) ? (sealed[0] ?? null) : null;
    return { name: file.name, columns: file.columns, notes: file.notes, testSet, rows: rows.slice(0, PREVIEWED) };
  }

  async judge(source: string | readonly object[], options: JudgeOptions): Promise<JudgeSummary> {
    const summary = await (await import("../runs/judge.ts")).judge(source, this.#judging(options));
    return typeof source === "string" ? { ...summary, verdicts: undefined } : summary;
  }

  /** With no model: asking it about every learned pair is a cost to be chosen at the command line. */
  async learn(path: string, options: LearnOptions): Promise<LearnSummary> {
    return (await import("../runs/learn.ts")).learn([path], this.#judging({ ...options, ...NO_MODEL }));
  }

  async compare(a: string, b: string): Promise<Comparison> {
    return (await import("../experiments/runs/compare.ts")).compareRuns(a, b, { workspace: this.#settings.workspace });
  }

  /** `earlier` are the turns of a conversation that the client has kept. A draft is sent only where no figure of it must be checked. */
  async ask(
    question: string,
    options: AskOptions,
    earlier: readonly { question: string; answer: string }[] = [],
  ): Promise<Answer> {
    const { workspace } = this.#settings;
    const [{ ask }, { builtInCommands }] = await Promise.all([
      import("../harness/ask.ts"),
      import("../harness/catalogue.ts"),
    ]);
    const seeded = earlier.length > 0 ? Conversation.start(workspace) : undefined;
    for (const [at, { question, answer }] of earlier.entries()) {
      seeded?.add({ run: `earlier-${at}`, question });
      seeded?.add({ run: `earlier-${at}`, answer });
    }
    const last = options.conversation ? Conversation.find(workspace, options.conversation).turns().at(-1) : undefined;
    const isGrounded =
      last?.grounded ||
      (await loadAgent(options.agent ?? last?.agent ?? "assistant", await builtInCommands())).grounded;
    const onEvent = (event: AgentEvent): void => {
      if (event.type !== "replied" && !(event.type === "text" && isGrounded)) this.#tell(event);
    };
    return ask(question, {
      ...this.#settings.ask,
      conversation: seeded?.id,
      ...options,
      workspace,
      signal: this.#signal,
      onEvent,
    });
  }

  #judging(options: JudgeOptions): JudgeOptions {
    const onProgress = (progress: Progress): void => {
      if (performance.now() - this.#toldAt < PROGRESS_EVERY_MS) return;
      this.#toldAt = performance.now();
      this.#tell({ type: "progress", ...progress });
    };
    return { ...this.#settings.judge, ...options, workspace: this.#settings.workspace, onProgress };
  }
}

export const NO_MODEL = { model: undefined, expertModel: undefined, fallback: undefined, search: undefined } as const;
