import { z } from "zod";
import { CallError } from "../../../calls/errors.ts";
import type { Ledger } from "../../../calls/ledger.ts";
import { InputError } from "../../../errors.ts";
import type { SearchResult } from "../../../search/search.ts";
import { digestOf } from "../../../text/hash.ts";
import { type RecordingCopies, readRecording, recordKeyOf } from "../model/recording.ts";
import type { Search } from "./research.ts";

const FORM = '{"query": …, "id": …, "snippets": ["…", {"url": …, "title": …, "text": …}]}';

const text = z.string().nullish();
const snippetsSchema = z.array(
  z.union([
    z.string().transform((text) => ({ url: null, title: "", text })),
    z
      .object({ url: text, title: text, text, content: text })
      .transform(({ url, title, text, content }) => ({
        url: url ?? null,
        title: title ?? "",
        text: text ?? content ?? "",
      }))
      .refine(({ title, text }) => title !== "" || text !== ""),
  ]),
);

/** Results that an earlier search gave for each pair, whatever a model now asks. A pair that the file lacks fails. */
export async function recordedSearch(path: string, ledger: Ledger, copies?: RecordingCopies): Promise<Search> {
  const results = new Map<string, SearchResult[]>();
  for await (const { key, cells, where } of readRecording(path, FORM, copies)) {
    const snippets = snippetsSchema.safeParse(cells.snippets ?? cells.results).data;
    if (!snippets) throw new InputError(`${where} has no list of snippets. Write each line as ${FORM}.`);
    results.set(key, [...(results.get(key) ?? []), ...snippets]);
  }
  const search: Search = async (_, { query, id }) => {
    const found = results.get(recordKeyOf(query, id));
    if (!found)
      throw new CallError("refused", `${path} has no search for this query and id. Add one, or pass --no-search.`);
    ledger.count("searches");
    return { results: found, seconds: 0, costUsd: 0 };
  };
  return Object.assign(search, { recording: digestOf([...results]) });
}
