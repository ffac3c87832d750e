// tune against a scripted model that ignores its instructions. Any win is luck, and the final test must refuse it.
import { tune } from "../src/index.ts";
import { seeded } from "../src/metrics/random.ts";
import type { AiSdkModel } from "../src/models/chat/chat.ts";
import { inWorkspace, rowsOf } from "./data.ts";
import { printTable } from "./report.ts";

const TRIALS = 100;
/** How often it gives the assessors' label. */
const ACCURACY = 0.5;

function scripted(modelId: string, reply: (request: string) => object): AiSdkModel {
  const doGenerate = async ({ prompt }: { prompt: unknown }): Promise<object> => ({
    content: [{ type: "text", text: JSON.stringify(reply(JSON.stringify(prompt))) }],
    finishReason: "stop",
    usage: {},
  });
  return { provider: "scripted", modelId, doGenerate };
}

export async function benchTuning(): Promise<void> {
  const passages = rowsOf("trec-dl/dl21.jsonl");
  const rows = passages.map((row, at) => ({ ...row, serial: `serial${at}` }));
  const counts = { tested: 0, improved: 0 };
  for (let seed = 1; seed <= TRIALS; seed++) {
    // Any change to the request tosses its answer anew, as a real model's sampling would.
    const model = scripted("deaf", (request) => {
      const random = seeded(`${seed} ${request}`);
      const truth = Number(passages[Number(/serial(\d+)/.exec(request)?.[1])]?.label);
      return { relevance: random() < ACCURACY ? truth : Math.floor(4 * random()) };
    });
    const teacher = scripted("teacher", (request) => ({
      edits: [{ rule: 0, text: `Mind the point called x${seeded(request)().toString(36).slice(2)}.` }],
    }));
    await inWorkspace(async (workspace) => {
      const { outcome, heldOut } = await tune(rows, { workspace, model, teacher, seed, maxCalls: 1000 });
      counts.tested += Number(heldOut !== null);
      counts.improved += Number(outcome !== "kept");
    });
  }
  printTable(
    ["Runs", "A candidate won on the selection pairs", "The incumbent stayed"],
    [[TRIALS, counts.tested, TRIALS - counts.improved].map(String)],
  );
}
