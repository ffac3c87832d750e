import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { InputError } from "../../errors.ts";
import { openLocalEmbedder } from "./open.ts";
import { type Files, oneHotModel, tinyBert, vocabulary, writeFiles } from "./tiny-model.fixture.ts";

let scratch: string;

beforeEach(async () => {
  scratch = await mkdtemp(join(tmpdir(), "lotsman-"));
  vi.stubEnv("LOTSMAN_CACHE", join(scratch, "cache"));
});

afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(scratch, { recursive: true });
});

async function open(files: Files, folder = "model") {
  return openLocalEmbedder(await writeFiles(join(scratch, folder), files));
}

/** The words that a one-hot model pooled, each with its weight relative to the lightest. */
async function pooled(files: Files, text: string): Promise<Record<string, number>> {
  const [vector = []] = await (await open(files)).embed([text]);
  const present = [...vector].flatMap((value, id) => (value > 0 ? [[vocabulary[id], value] as const] : []));
  const lightest = Math.min(...present.map(([, value]) => value));
  return Object.fromEntries(present.map(([word, value]) => [word, Math.round(value / lightest)]));
}

describe("an ONNX model in a folder", () => {
  const cafe = { "[CLS]": 1, cafe: 1, "[SEP]": 1 };

  test("gives vectors of length 1 in the texts' order, and zeros for a blank text", async () => {
    const vectors = await (await open(oneHotModel())).embed(["cafe open all night", " \n", "bar"]);
    expect(vectors.map((vector) => Math.hypot(...vector))).toEqual([expect.closeTo(1), 0, expect.closeTo(1)]);
    expect(vectors.map((vector) => vector[vocabulary.indexOf("bar")])).toEqual([0, 0, expect.closeTo(3 ** -0.5)]);
  });

  test("gives no vectors for no texts", async () => {
    expect(await (await open(oneHotModel())).embed([])).toEqual([]);
  });

  test("may keep its graph under onnx/, and ask for a mask and token types", async () => {
    const { "model.onnx": graph, ...rest } = oneHotModel({ inputs: ["attention_mask", "token_type_ids"] });
    expect(await pooled({ ...rest, "onnx/model.onnx": graph }, "cafe")).toEqual(cafe);
  });

  test.each([
    [
      { pooling_mode_mean_tokens: true, pooling_mode_cls_token: false },
      { "[CLS]": 1, bar: 2, "[SEP]": 1 },
    ],
    [{ pooling_mode_mean_tokens: false, pooling_mode_cls_token: true }, { "[CLS]": 1 }],
    [{ pooling_mode_max_tokens: true }, { "[CLS]": 1, bar: 1, "[SEP]": 1 }],
    [{ pooling_mode: "weightedmean" }, { "[CLS]": 1, bar: 5, "[SEP]": 4 }],
    [{ pooling_mode: "lasttoken" }, { "[SEP]": 1 }],
  ])("pools as %j says", async (config, words) => {
    const files = { ...oneHotModel(), "1_Pooling/config.json": JSON.stringify(config) };
    expect(await pooled(files, "bar bar")).toEqual(words);
  });

  test.each([
    ["sentence_bert_config.json", '{"max_seq_length": 3}'],
    ["tokenizer_config.json", '{"model_max_length": 3}'],
    ["config.json", '{"max_position_embeddings": 3}'],
  ])("cuts a text to the length in %s and keeps its closing token", async (file, content) => {
    expect(await pooled({ ...oneHotModel(), [file]: content }, `cafe ${"bar ".repeat(100_000)}`)).toEqual(cafe);
  });

  test("lowers the case when its settings ask for that", async () => {
    const files = { ...oneHotModel(), "sentence_bert_config.json": '{"do_lower_case": true}' };
    expect(await pooled(files, "CAFE")).toEqual(cafe);
  });

  test("gets its texts one by one if they would sway each other", async () => {
    const embedder = await open(oneHotModel({ mixesTexts: true }));
    expect((await embedder.embed(["cafe", "bar"]))[0]).toEqual((await embedder.embed(["cafe"]))[0]);
  });
});

describe("a BERT in safetensors", () => {
  test("gives PyTorch's vectors", async () => {
    const vectors = await (await open(tinyBert())).embed(["cafe", "a pharmacy open all night"]);
    // From transformers' BertModel on the same weights, averaged and normalised.
    const expected = [
      [0.4714, -0.3912, 0.0092, 0.0681, 0.1427, 0.1862, -0.4148, 0.6268],
      [0.5079, -0.3151, 0.0229, 0.131, 0.1382, 0.1924, -0.4925, 0.5713],
    ].flat();
    const errors = vectors.flatMap((vector) => [...vector]).map((value, index) => value - (expected[index] ?? 0));
    expect(Math.hypot(...errors)).toBeLessThan(0.02);
  });

  test("gives a text the same vector alone and in any company", async () => {
    const embedder = await open(tinyBert());
    const texts = vocabulary.flatMap((one) => vocabulary.flatMap((other) => [`${one} ${other}`, `a ${other} ${one}`]));
    const alone = await Promise.all(texts.map((text) => embedder.embed([text])));
    expect(await embedder.embed(texts)).toEqual(alone.flat());
  });

  test("is converted without a write to its folder", async () => {
    await open(tinyBert());
    expect((await readdir(join(scratch, "model"))).sort()).toEqual(Object.keys(tinyBert()).sort());
  });
});

describe("a model's id", () => {
  test("is the same in another folder with another cache", async () => {
    const { id } = await open(tinyBert());
    vi.stubEnv("LOTSMAN_CACHE", join(scratch, "another cache"));
    expect((await open(tinyBert(), "copy")).id).toBe(id);
  });

  test("changes when a weight changes in place", async () => {
    const files = tinyBert();
    const { id } = await open(files);
    files["model.safetensors"].subarray(-4).fill(0);
    expect((await open(files)).id).not.toBe(id);
  });

  test("changes with the pooling", async () => {
    const { id } = await open(oneHotModel());
    expect((await open({ "1_Pooling/config.json": '{"pooling_mode": "cls"}' })).id).not.toBe(id);
  });
});

describe("a model that cannot be used", () => {
  const { "tokenizer.json": tokenizer, "model.onnx": graph } = oneHotModel();
  const cut = tinyBert()["model.safetensors"].subarray(0, -8);

  test.each<[string, Files, RegExp]>([
    ["no tokenizer", { "model.onnx": graph }, /has no tokenizer\.json/],
    ["no weights", { "tokenizer.json": tokenizer }, /has no model\.onnx or/],
    ["a broken tokenizer", { ...oneHotModel(), "tokenizer.json": "{" }, /Could not read .*tokenizer\.json/],
    ["broken settings", { ...oneHotModel(), "modules.json": "{}" }, /Could not read .*modules\.json/],
    ["a broken graph", { ...oneHotModel(), "model.onnx": "not a graph" }, /model\.onnx does not run/],
    ["an unknown input", oneHotModel({ inputs: ["pixel_values"] }), /asks for "pixel_values"/],
    ["a classifier's output", oneHotModel({ output: "logits" }), /gives logits/],
    ["an unknown pooling", { ...oneHotModel(), "1_Pooling/config.json": '{"pooling_mode": "odd"}' }, /pooling "odd"/],
    ["a step outside its graph", { ...oneHotModel(), "modules.json": '[{"type": "Dense"}]' }, /leaves out Dense/],
    ["another architecture", { ...tinyBert(), "config.json": '{"model_type": "mpnet"}' }, /not a plain BERT/],
    ["weights cut short", { ...tinyBert(), "model.safetensors": cut }, /cut short/],
    ["text for weights", { ...tinyBert(), "model.safetensors": "version https" }, /not a whole safetensors file/],
  ])("is refused by its cause: %s", async (_, files, message) => {
    const opening = open(files);
    await expect(opening).rejects.toThrow(InputError);
    await expect(opening).rejects.toThrow(message);
  });

  test.each(["", "./missing", "../up/model", "bare-name"])("is refused when %j is no folder or name", async (model) => {
    await expect(openLocalEmbedder(model)).rejects.toThrow(/neither a folder nor/);
  });
});
