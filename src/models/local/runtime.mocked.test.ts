import { expect, test, vi } from "vitest";
import { openLocalEmbedder } from "./open.ts";

vi.mock("onnxruntime-node", () => {
  throw new Error("Cannot find package 'onnxruntime-node'");
});

test("a missing runtime is reported with the command that installs it, before the model is looked for", async () => {
  await expect(openLocalEmbedder("./missing")).rejects.toThrow("npm install onnxruntime-node@1.17.0");
});
