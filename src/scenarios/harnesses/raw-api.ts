import { basename } from "node:path";
import { z } from "zod";
import type { Row } from "../../agent/command.ts";
import type { Shown } from "../../agent/loop/prompt.ts";
import { checkedInput, toolOf } from "../../agent/tool.ts";
import { parseJson } from "../../calls/http.ts";
import { DOCUMENT_COMMANDS } from "../../documents/commands.ts";
import { InputError, messageOf } from "../../errors.ts";
import { readGeoJson } from "../../geo/geojson.ts";
import { runCommand } from "../../harness/run-command.ts";
import type { Call, Tool } from "../../models/chat/chat.ts";
import { fold } from "../../text/words.ts";

const PAGE = 20;

/** A scenario's data and files as a service would give them: their records, a page at a time, with a filter by text. */
export class RawApi {
  readonly tools: readonly Tool[];
  calls = 0;
  readonly #records: ReadonlyMap<string, readonly Row[]>;
  readonly #definition;

  private constructor(records: ReadonlyMap<string, readonly Row[]>) {
    this.#records = records;
    this.#definition = {
      name: "list_records",
      description: `List a dataset's records, ${PAGE} to a page.`,
      input: z.object({
        dataset: z.enum([...records.keys()]),
        contains: z.array(z.string()).optional().describe("texts that a record must all hold"),
        page: z.int().min(1).optional(),
      }),
    };
    this.tools = records.size > 0 ? [toolOf(this.#definition)] : [];
  }

  static async over(paths: readonly string[], workspace: string, signal: AbortSignal): Promise<RawApi> {
    const records = new Map<string, readonly Row[]>();
    for (const path of paths) records.set(basename(path), await recordsOf(path, workspace, signal));
    return new RawApi(records);
  }

  async run(calls: readonly Call[]): Promise<Shown[]> {
    this.calls += calls.length;
    return calls.map((call) => {
      try {
        return { role: "tool", call, ran: true, text: this.#page(call), brief: "(removed to save room)" };
      } catch (error) {
        return { role: "tool", call, ran: false, text: JSON.stringify({ error: messageOf(error) }) };
      }
    });
  }

  #page({ name, input }: Call): string {
    if (name !== this.#definition.name) throw new InputError("Unknown tool.");
    const {
      dataset,
      contains = [],
      page = 1,
    } = this.#definition.input.parse(checkedInput(this.#definition, parseJson(input)));
    const matching = (this.#records.get(dataset) ?? []).filter((record) =>
      contains.every((text) => fold(JSON.stringify(record)).includes(fold(text))),
    );
    return JSON.stringify({
      page,
      total: matching.length,
      nextPage: page * PAGE < matching.length ? page + 1 : null,
      records: matching.slice((page - 1) * PAGE, page * PAGE),
    });
  }
}

async function recordsOf(file: string, workspace: string, signal: AbortSignal): Promise<readonly Row[]> {
  if (/\.geojson$/i.test(file)) return readGeoJson(file, basename(file)).map((feature) => ({ ...feature }));
  const name = /\.(csv|tsv|xlsx|jsonl|parquet)$/i.test(file) ? "documents table" : "documents read";
  const command = DOCUMENT_COMMANDS.find((one) => one.name === name);
  return command ? (await runCommand(command, { file }, { workspace, signal })).rows : [];
}
