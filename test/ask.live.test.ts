// Against a real Ollama, whose small model has no tool calls and makes figures up. These test guards, never quality.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { textPdf } from "../src/documents/documents.fixture.ts";
import { ask, bench } from "../src/index.ts";
import { scratchFolder } from "./scratch.ts";

const BRIEFLY = { model: "ollama:smol", maxTokens: 100, maxSteps: 2 };

function inFolder(files) {
  const folder = scratchFolder(files);
  return { ...BRIEFLY, workspace: join(folder, ".lotsman"), folder };
}

test("an everyday question is answered fast, and its conversation goes on", async () => {
  const options = inFolder({});
  const first = await ask("What is the capital of France?", options);
  expect(first).toMatchObject({ mode: "fast", status: "answered", usage: { contextWindow: 4096, costUsd: 0 } });
  const second = await ask("Say that again", { ...options, conversation: "last" });
  expect(second).toMatchObject({ status: "answered", conversation: first.conversation });
});

test("a command runs through constrained JSON, and no invented figure comes without a warning", async () => {
  const { folder, ...options } = inFolder({
    "SOUL.md": "You count boats. Always start by running the command count_boats.",
    "agent.yaml": "grounded: true",
    "commands/count-boats.mjs": `export default ({ z }) => ({ name: "count boats", description: "Counts the boats.", input: z.object({}), run: () => ({ boats: 731 }) });`,
  });
  const answers = [];
  for (const question of [
    "How many boats are in the harbour?",
    "Run the command count_boats.",
    "In what year was the harbour built?",
  ]) {
    answers.push(await ask(question, { ...options, agent: folder }));
  }
  expect(answers.map(({ usage }) => usage.tools)).toEqual(["json", "json", "json"]);
  expect(answers.flatMap(({ steps }) => steps).filter(({ status }) => status === "done")).not.toEqual([]);
  for (const { answer, sources, checks } of answers) {
    const cited = sources.map(({ path }) => readFileSync(path, "utf8")).join();
    const invented =
      answer
        ?.replace(/\[\d+\]|\br\d+(:\d+)?|^\d+\./gm, "")
        .match(/\d+/g)
        ?.filter((figure) => !cited.includes(figure)) ?? [];
    if (invented.length > 0) expect(checks.failed).not.toEqual([]);
  }
});

test("a long Russian question with a 300-page PDF stays within Ollama's window, and the run ends", async () => {
  const { folder, ...options } = inFolder({
    "long.pdf": textPdf(Array.from({ length: 300 }, (_, at) => `Clause ${at}. Keep order.`)),
  });
  const question = `${"Сколько стоит аренда 25 складов? ".repeat(400)}Read long.pdf.`;
  const made = await ask(question, { ...options, files: [join(folder, "long.pdf")] });
  expect(made).toMatchObject({ limit: "context", usage: { contextWindow: 4096 } });
  expect(made.usage.inputTokens / made.usage.modelCalls).toBeLessThan(4096 - BRIEFLY.maxTokens);
  expect(made.status).not.toBe("failed");
});

test("the matrix of harnesses runs to the end", async () => {
  const { folder, ...options } = inFolder({
    "boats.csv": "boat\nAnna\nBella",
    "count.yaml": "question: How many boats?\nfiles: [boats.csv]\ncriteria: [{ number: 2 }]",
  });
  const { complete, matrix } = await bench([folder], {
    ...options,
    maxSteps: 1,
    maxTokens: 40,
    harnesses: ["bare", "raw", "lotsman"],
  });
  expect([complete, matrix.map(({ harness }) => harness)]).toEqual([true, ["bare", "raw", "lotsman"]]);
});
