import { expect, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { Workspace } from "../workspace/workspace.ts";
import { embeddingOnce } from "./open-embedder.ts";

function counting(id, value) {
  const seen = [];
  const embed = async (texts) => {
    seen.push(...texts);
    return texts.map((text) => Float32Array.of(value, text.length));
  };
  return { id, seen, embed };
}

test("a text is embedded once, across openings of the workspace, and two models never share a vector", async () => {
  const folder = scratchFolder();
  const [first, second] = [counting("first", 1), counting("second", 2)];
  const embed = async (embedder, texts) => {
    const workspace = new Workspace(folder);
    const vectors = await embeddingOnce(embedder, workspace).embed(texts);
    workspace.close();
    return vectors.map((vector) => [...vector]);
  };
  expect(await embed(first, ["a", "bb", "a"])).toEqual([
    [1, 1],
    [1, 2],
    [1, 1],
  ]);
  expect(await embed(first, ["ccc", "bb"])).toEqual([
    [1, 3],
    [1, 2],
  ]);
  expect(await embed(second, ["bb"])).toEqual([[2, 2]]);
  expect(first.seen).toEqual(["a", "bb", "ccc"]);
});
