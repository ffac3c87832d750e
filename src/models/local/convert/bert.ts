import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { InputError, messageOf } from "../../../errors.ts";
import { unwritable } from "../cache.ts";
import { layout } from "../layout.ts";
import { bertGraph, bertSchema } from "./bert-graph.ts";
import { parseSafetensors } from "./safetensors.ts";

interface Conversion {
  /** The folder with config.json and model.safetensors. */
  readonly from: string;
  /** The folder that gets model.onnx. */
  readonly to: string;
  /** What the user calls the model. */
  readonly name: string;
}

/** The same weights give the same bytes on any machine, which a model's id relies on. */
export async function convertBert({ from, to, name }: Conversion): Promise<void> {
  const graph = await graphOf(from).catch((cause) => {
    const reason = cause instanceof z.ZodError ? "its config.json is not a plain BERT's" : messageOf(cause);
    throw new InputError(
      `${name} has no model.onnx, and cannot be converted: ${reason}. Use an ONNX export of the model.`,
      { cause },
    );
  });
  await writeFile(join(to, layout.graphs[0]), graph, { flush: true }).catch(unwritable);
}

async function graphOf(folder: string): Promise<Uint8Array> {
  const config = bertSchema.parse(JSON.parse(await readFile(join(folder, layout.settings.network), "utf8")));
  return bertGraph(config, parseSafetensors(await readFile(join(folder, layout.safetensors))));
}
