import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { z } from "zod";
import { anyFiles } from "../../agent/files.ts";
import { DEFAULT_BOUNDS } from "../../agent/loop/limits.ts";
import { questionWith } from "../../agent/loop/prompt.ts";
import { Results } from "../../agent/results/results.ts";
import { parseJson, quote, withoutKey } from "../../calls/http.ts";
import { secondsSince } from "../../calls/service.ts";
import { InputError, LotsmanError } from "../../errors.ts";
import { readTable } from "../../formats/read/table.ts";
import { groupBy } from "../../group-by.ts";
import { digestOf } from "../../text/hash.ts";
import type { Attempt } from "../trial.ts";
import { copyInputs } from "../trial-folder.ts";
import { callOf, type Harness, total } from "./harness.ts";

const figure = z.preprocess(
  (cell) => (cell === "" || cell === undefined ? null : cell),
  z.coerce.number().nonnegative().nullable(),
);
const text = z.union([z.string(), z.number().transform(String)]);
/** Figures of another shape are not known; the answer still stands. */
const replySchema = z.object({ answer: text, tokens: figure.catch(null), costUsd: figure.catch(null) });
const lineSchema = z.object({
  answer: text,
  tokens: figure,
  costUsd: figure,
  id: text,
  workspace: z.string().nullish(),
});

/** A shell command, run in the scenario's folder for each turn. The question reaches it on standard input, and never as a part of the line. */
export function commandHarness(line: string): Harness {
  return async ({ scenario, agent, trialFolder, options, pay }) => {
    const start = performance.now();
    const seconds = options.maxSeconds ?? agent.limits.seconds ?? DEFAULT_BOUNDS.seconds;
    copyInputs(trialFolder, scenario, agent);
    const env = {
      ...process.env,
      LOTSMAN_HOME: trialFolder.workspace,
      LOTSMAN_NOW: scenario.now,
      LOTSMAN_SCENARIO: scenario.id,
    };
    const replies: z.infer<typeof replySchema>[] = [];
    let transcript = "";
    for (const turn of scenario.turns) {
      const question = questionWith(turn, anyFiles(scenario.files).list());
      const printed = await run(line, transcript ? `${transcript}User: ${question}` : question, {
        cwd: trialFolder.path,
        env,
        seconds,
      });
      const reply = replySchema.safeParse(parseJson(printed)).data ?? {
        answer: printed.trim(),
        tokens: null,
        costUsd: null,
      };
      replies.push(reply);
      if (reply.costUsd !== null) pay({ inputTokens: 0, outputTokens: 0, costUsd: reply.costUsd });
      transcript += `User: ${turn}\n\nAssistant: ${reply.answer}\n\n`;
    }
    const [tokens, costUsd] = [total(replies.map((one) => one.tokens)), total(replies.map((one) => one.costUsd))];
    return {
      answers: replies.map(({ answer }) => answer),
      ...callsIn(trialFolder.workspace),
      tokens,
      costUsd,
      seconds: secondsSince(start),
    };
  };
}

/** Of the line and of the files that it names, so that a run is not taken up after the script was changed. */
export function hashOfCommand(line: string): string {
  const words = line.match(/"[^"]*"|'[^']*'|[^\s"';|&<>]+/g) ?? [];
  const files = words.map((word) => word.replace(/^["']|["']$/g, "")).filter((word) => existsSync(word));
  return digestOf([
    line,
    files.map((file) => statSync(file)).map((stat) => stat.isFile() && [stat.size, stat.mtimeMs]),
  ]);
}

/** A table of `id` and `answer`. Several rows with one id are that scenario's repeats. */
export async function answersHarness(path: string): Promise<{ harness: Harness; hash: string; ids: string[] }> {
  const name = basename(path);
  const lines: z.infer<typeof lineSchema>[] = [];
  const isKnownColumn = (column: string): boolean => /^(id|scenario|answer)$/i.test(column);
  for await (const row of readTable(path, {}, { name, isKnownColumn, note: () => {} })) {
    if ("problem" in row) throw new InputError(`${name}, ${row.place}: ${row.problem}`);
    const cells = Object.fromEntries(
      Object.entries(row.cells).map(([column, cell]) => [isKnownColumn(column) ? column.toLowerCase() : column, cell]),
    );
    const { data, error } = lineSchema.safeParse({ id: cells.scenario, ...cells });
    if (!data)
      throw new InputError(
        `${name}, ${row.place}: cannot read its ${error.issues[0]?.path.join("")}. Give each row a scenario's id and an answer.`,
      );
    if (data.workspace && !existsSync(resolve(dirname(path), data.workspace))) {
      throw new InputError(
        `${name}, ${row.place}: there is no workspace ${data.workspace}. Give its path from the folder of ${name}.`,
      );
    }
    lines.push(data);
  }
  const byId = groupBy(lines, ({ id }) => id.trim());
  const harness: Harness = async ({ scenario: { id }, repeat }) => {
    const line = byId.get(id)?.[repeat - 1];
    if (!line)
      throw new LotsmanError(`${name} has no answer${repeat > 1 ? ` number ${repeat}` : ""} for ${id}. Add one.`);
    const { answer, workspace, tokens, costUsd } = line;
    return {
      answers: [answer],
      ...(workspace ? callsIn(resolve(dirname(path), workspace)) : { steps: null }),
      tokens,
      costUsd,
      seconds: null,
    };
  };
  return { harness, hash: digestOf(lines), ids: lines.map(({ id }) => id.trim()) };
}

/** Each of our commands leaves its result behind, whoever ran it. With none, the harness may have had other means. */
function callsIn(workspace: string): Pick<Attempt, "calls" | "steps"> {
  const results = new Results(join(workspace, "results"));
  const calls = results.handles().map((handle) => callOf(results.load(handle)));
  return calls.length > 0 ? { calls, steps: calls.length } : { steps: null };
}

async function run(
  line: string,
  input: string,
  { cwd, env, seconds }: { cwd: string; env: NodeJS.ProcessEnv; seconds: number },
): Promise<string> {
  // In a group of its own, so that whatever the shell started ends with it.
  const detached = process.platform !== "win32";
  const child = spawn(line, { shell: true, cwd, env, detached });
  const kill = (): void => {
    try {
      if (child.pid) process.kill(detached ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
  };
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    kill();
  }, seconds * 1000);
  process.once("exit", kill);
  child
    .once("exit", kill)
    .stdin.on("error", () => {})
    .end(input);
  try {
    const [printed, errors, [code, signal]] = await Promise.all([
      readAll(child.stdout),
      readAll(child.stderr),
      once(child, "close"),
    ]);
    if (code === 0) return printed;
    if (isLate) throw new LotsmanError(`The command did not end in ${seconds} s. Raise --max-seconds.`);
    throw new LotsmanError(
      `The command exited with ${code ?? signal}: ${quote(withoutKeys(errors).slice(-300))} It runs in the scenario's folder, so give full paths.`,
    );
  } finally {
    clearTimeout(timer);
    process.off("exit", kill);
  }
}

/** Its complaint goes into the log. */
function withoutKeys(said: string): string {
  const secrets = Object.entries(process.env).flatMap(([name, value]) =>
    /KEY|TOKEN|SECRET|PASSWORD/.test(name) ? [value] : [],
  );
  return secrets.reduce((text: string, secret) => withoutKey(text, secret), said);
}
