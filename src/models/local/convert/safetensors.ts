import { z } from "zod";
import type { Tensor } from "./graph.ts";

/** Throws if there is no float32 tensor of that name. */
export type Weights = (name: string) => Tensor<Float32Array>;

const headerSchema = z.record(z.string(), z.unknown());
const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** The format: the header's length in 8 bytes, a JSON header, then the tensors' bytes. */
export function parseSafetensors(file: Buffer): Weights {
  const bodyStart = 8 + Number(file.readBigUInt64LE(0));
  if (bodyStart > file.length) throw new Error("its weights are not a whole safetensors file");
  const header = headerSchema.parse(JSON.parse(file.toString("utf8", 8, bodyStart)));
  const body = file.subarray(bodyStart);

  return (name) => {
    // A model saved with a task's head has its encoder under "bert." or "roberta.".
    const entry = entrySchema.safeParse(header[name] ?? header[`bert.${name}`] ?? header[`roberta.${name}`]).data;
    if (!entry) throw new Error(`it has no tensor ${name}`);
    if (entry.dtype !== "F32") throw new Error(`its weights are ${entry.dtype}, not F32`);
    const bytes = body.subarray(...entry.data_offsets);
    const count = entry.shape.reduce((product, size) => product * size, 1);
    if (bytes.length !== count * 4) throw new Error(`its tensor ${name} is cut short`);
    const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
    return { shape: entry.shape, data: new Float32Array(aligned.buffer, aligned.byteOffset, count) };
  };
}
