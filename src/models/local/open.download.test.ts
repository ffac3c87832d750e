import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import type { Progress } from "../../progress.ts";
import type { Embedder } from "../embedder.ts";
import { openLocalEmbedder } from "./open.ts";

// The expected cosines come from sentence-transformers 6.3.

beforeAll(async () => {
  const cache = await mkdtemp(join(tmpdir(), "lotsman-"));
  vi.stubEnv("LOTSMAN_CACHE", cache);
  return () => rm(cache, { recursive: true });
});

async function cosine(embedder: Embedder<Float32Array>, ...texts: [string, string]): Promise<number> {
  const [one = [], other = []] = await embedder.embed(texts);
  return [...one].reduce((sum, value, index) => sum + value * (other[index] ?? 0), 0);
}

describe("the default model", () => {
  let embedder: Embedder<Float32Array>;
  let lastProgress: Progress | undefined;

  beforeAll(async () => {
    embedder = await openLocalEmbedder(undefined, { onProgress: (progress) => (lastProgress = progress) });
  });

  test("reports its download to the last byte", () => {
    expect(lastProgress).toMatchObject({ done: 470_641_600, unit: "bytes" });
  });

  test("has the id that users' workspaces remember", () => {
    expect(embedder.id).toBe("local-10a907035eda4456");
  });

  test.each([
    ["аптека", "pharmacy", 0.98],
    ["аптека", "шиномонтаж", 0.279],
    ["где поужинать", "Ресторан, кафе", 0.634],
    ["ремонт телефонов", "Заменили экран на айфоне за полчаса", 0.496],
    ["Кофейня «Ёлка» №1 ☕", "coffee to go", 0.318],
  ])("finds %s as near to %s as sentence-transformers does", async (one, other, expected) => {
    expect(Math.abs((await cosine(embedder, one, other)) - expected)).toBeLessThan(0.025);
  });

  test("reads only the start of a long text", async () => {
    const start = "уютное кафе, ".repeat(100);
    expect(await embedder.embed([start + "шиномонтаж ".repeat(300)])).toEqual(await embedder.embed([start]));
  });

  test("gives a text the same vector alone and in a batch", async () => {
    const texts = ["кафе", "бар", "банк", "парк", "школа", "стоматология рядом", "детский сад", "car wash"];
    const alone = await Promise.all(texts.map((text) => embedder.embed([text])));
    expect(await embedder.embed(texts)).toEqual(alone.flat());
  });
});

test("a ready ONNX repository gives sentence-transformers' similarities", async () => {
  const embedder = await openLocalEmbedder("Xenova/all-MiniLM-L6-v2");
  expect(await cosine(embedder, "pharmacy", "a drugstore open all night")).toBeCloseTo(0.5268, 3);
  expect(await cosine(embedder, "pharmacy", "tyre repair")).toBeCloseTo(0.0824, 3);
});
