import { availableParallelism } from "node:os";
import { LotsmanError, messageOf } from "../../errors.ts";

export type Runtime = typeof import("onnxruntime-node");

/** Capped, because a batch of short texts is too little work to share among many cores. */
export const threads = Math.min(availableParallelism(), 8);

export async function loadRuntime(): Promise<Runtime> {
  try {
    return await import("onnxruntime-node");
  } catch (cause) {
    throw new LotsmanError(
      `Local models need onnxruntime-node, which did not load: ${messageOf(cause)}. ` +
        "Install it beside Lotsman with `npm install onnxruntime-node@1.17.0`.",
      { cause },
    );
  }
}
