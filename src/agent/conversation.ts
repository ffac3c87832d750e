import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { parseJson } from "../calls/http.ts";
import { InputError, LotsmanError } from "../errors.ts";
import { causeOf } from "../formats/system-error.ts";
import { groupBy } from "../group-by.ts";
import { newId } from "../workspace/run-log.ts";
import { AttachedFiles } from "./files.ts";
import { Results } from "./results/results.ts";

/** A line of turns.jsonl: something learned of one run's turn. Part of the workspace's format. */
const entrySchema = z.object({
  run: z.string(),
  question: z.string().optional(),
  /** The name or folder by which the agent was chosen. */
  agent: z.string().optional(),
  grounded: z.boolean().optional(),
  result: z.object({ handle: z.string(), summary: z.string(), shown: z.number() }).optional(),
  answer: z.string().optional(),
});
type Entry = z.infer<typeof entrySchema>;

export interface Turn {
  readonly question: string;
  readonly agent?: string | undefined;
  readonly grounded?: boolean | undefined;
  readonly results: readonly NonNullable<Entry["result"]>[];
  /** Missing if the turn was interrupted. */
  readonly answer: string | undefined;
}

/**
 * A folder with the turns, the attached files and the results. A turn keeps no calls, only what came of them, so
 * wherever it is interrupted the conversation can go on.
 */
export class Conversation {
  readonly id: string;
  readonly files: AttachedFiles;
  readonly results: Results;
  readonly #folder: string;
  readonly #path: string;

  private constructor(workspace: string, id: string) {
    this.id = id;
    this.#folder = join(workspace, "conversations", id);
    this.#path = join(this.#folder, "turns.jsonl");
    this.files = new AttachedFiles(join(this.#folder, "files"));
    this.results = new Results(join(this.#folder, "results"));
  }

  static start(workspace: string): Conversation {
    return new Conversation(workspace, newId());
  }

  /** By its id, or "last" for the one that was spoken in last. */
  static find(workspace: string, id: string): Conversation {
    const parent = join(workspace, "conversations");
    const all = (existsSync(parent) ? readdirSync(parent) : [])
      .map((name) => new Conversation(workspace, name))
      .filter((one) => existsSync(one.#path))
      .map((one) => ({ one, at: statSync(one.#path).mtimeMs }))
      .sort((a, b) => b.at - a.at)
      .map(({ one }) => one);
    const found = id === "last" ? all[0] : all.find((one) => one.id === id);
    if (found) return found;
    const latest = all.slice(0, 5).map((one) => one.id);
    const mend = all.length > 0 ? `The latest: ${latest.join(", ")}.` : "Ask a question to start one.";
    throw new InputError(`The workspace ${workspace} has no conversation${id === "last" ? "" : ` "${id}"`}. ${mend}`);
  }

  turns(): Turn[] {
    const lines = existsSync(this.#path) ? readFileSync(this.#path, "utf8").split("\n") : [];
    // A line may have been cut short by a kill.
    const entries = lines.flatMap((line) => entrySchema.safeParse(parseJson(line)).data ?? []);
    return [...groupBy(entries, ({ run }) => run).values()].flatMap(([first, ...rest]) => {
      if (first?.question === undefined) return [];
      const results = rest.flatMap(({ result }) => result ?? []);
      return {
        question: first.question,
        agent: first.agent,
        grounded: first.grounded,
        results,
        answer: rest.at(-1)?.answer,
      };
    });
  }

  add(entry: Entry): void {
    try {
      mkdirSync(this.#folder, { recursive: true });
      // The line break comes first, to part this entry from one that was cut short.
      appendFileSync(this.#path, `${existsSync(this.#path) ? "\n" : ""}${JSON.stringify(entry)}`);
    } catch (cause) {
      throw new LotsmanError(`Cannot write to ${this.#folder}: ${causeOf(cause)}`, { cause });
    }
  }
}
