// POST /api/verdicts, with the train files learned, beside the start of Node itself.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DEV, dataPath, inWorkspace, rowsOf, TRAIN } from "./data.ts";
import { costOf, LOTSMAN, withPrograms } from "./processes.ts";
import { medianOf, printTable, target } from "./report.ts";
import { writePairs } from "./speed.ts";

const [TRIES, LABELS, JOB_PAIRS] = [201, 21, 50_000];

export function benchOpenJudge(): Promise<void> {
  return inWorkspace((folder) =>
    withPrograms(async (start) => {
      const env = { LOTSMAN_HOME: join(folder, "workspace") };
      costOf([LOTSMAN, "learn", ...TRAIN.map(dataPath)], env);
      writePairs(join(folder, "job.jsonl"), JOB_PAIRS);
      const node = await timesOf(21, async () => spawnSync(process.execPath, ["-e", "0"]));
      const url = /http:[^,"]+/.exec(
        await start(process.execPath, [LOTSMAN, "serve", "--port", "0"], /http/, env),
      )?.[0];
      const call = async <Reply>(path: string, body?: BodyInit): Promise<Reply> => {
        const headers = { "content-type": "application/json" };
        const response = await fetch(`${url}/api/${path}`, { method: body ? "POST" : "GET", body, headers });
        if (!response.ok) throw new Error(await response.text());
        return response.json();
      };
      const pairs = rowsOf(DEV);
      const verdictOn = (at: number): Promise<unknown> => call("verdicts", JSON.stringify({ pairs: [pairs[at]] }));

      const first = await timesOf(1, verdictOn);
      const idle = await timesOf(TRIES, (at) => verdictOn(1 + at));

      const upload = await call<{ id: string }>("uploads?name=job.jsonl", readFileSync(join(folder, "job.jsonl")));
      const job = await call<{ id: string }>(
        "judge",
        JSON.stringify({ upload: upload.id, format: "jsonl", name: "job" }),
      );
      const state = (): Promise<{ status: string; progress: { done: number } | null }> => call(`jobs/${job.id}`);
      while (((await state()).progress?.done ?? 0) < JOB_PAIRS / 10) await new Promise((done) => setTimeout(done, 200));
      const busy = await timesOf(TRIES, (at) => verdictOn(1 + TRIES + at));
      if ((await state()).status !== "running") throw new Error("The job ended before the verdicts did.");
      await (await fetch(`${url}/api/jobs/${job.id}/events`)).text();

      const labelled = await timesOf(LABELS, async (at) => {
        await call("labels", JSON.stringify({ subject: { run: "job", at }, label: at % 2 }));
        await verdictOn(1 + 2 * TRIES + at);
      });

      const row = (name: string, { median, slow }: Times): [string, number] => [
        `${name} (${median.toFixed(1)} ms, and ${slow.toFixed(1)} at the 95th percentile, against ${node.median.toFixed(0)})`,
        median / node.median,
      ];
      const plain = ([name, ratio]: [string, number]): string[] => [name, ratio.toPrecision(3), ""];
      printTable(
        ["Time ÷ `node -e 0`", "Ratio", "Target"],
        [
          target(...row("One pair", idle), "≤", 0.5),
          target(...row(`One pair, while ${JOB_PAIRS.toLocaleString("en")} are judged`, busy), "≤", 0.5),
          plain(row("A label from the page, and the next verdict", labelled)),
          plain(row("The first request, which opens the judge", first)),
        ],
      );
    }),
  );
}

/** In milliseconds. */
interface Times {
  readonly median: number;
  readonly slow: number;
}

async function timesOf(tries: number, work: (nth: number) => Promise<unknown>): Promise<Times> {
  const times: number[] = [];
  for (let nth = 0; nth < tries; nth++) {
    const start = performance.now();
    await work(nth);
    times.push(performance.now() - start);
  }
  return { median: medianOf(times, (ms) => ms), slow: times.sort((a, b) => a - b)[Math.floor(0.95 * tries)] ?? 0 };
}
