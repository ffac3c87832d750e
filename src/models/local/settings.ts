import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../errors.ts";
import { readJsonFile } from "./json-file.ts";
import { layout } from "./layout.ts";
import { isPooling, type Pooling } from "./pooling.ts";

/** All that decides a text's vector besides the weights and tokenizer.json. */
export interface Settings {
  readonly maxTokens: number;
  readonly lowerCase: boolean;
  readonly tokenizer: Readonly<Record<string, unknown>>;
  readonly pooling: Pooling;
  /** The model's steps beyond pooling and normalising, such as Dense. Only a graph that includes them will do. */
  readonly furtherModules: readonly string[];
}

const length = z.number().min(3).nullish();
const networkSchema = z.object({ max_position_embeddings: length });
const tokenizerSchema = z.looseObject({ model_max_length: length });
const sentenceSchema = z.object({ max_seq_length: length, do_lower_case: z.boolean().nullish() });
const modulesSchema = z.array(z.object({ type: z.string() }));
const poolingSchema = z.record(z.string(), z.unknown());

const usualMaxTokens = 512;
const usualModules = /\b(Transformer|Pooling|Normalize)$/;

/** Where a file is missing, the setting is the one that sentence-transformers would choose. */
export async function readSettings(folder: string): Promise<Settings> {
  const files = layout.settings;
  const network = await readJsonFile(join(folder, files.network), networkSchema);
  const tokenizer = await readJsonFile(join(folder, files.tokenizer), tokenizerSchema);
  const sentence = await readJsonFile(join(folder, files.sentence), sentenceSchema);
  const modules = await readJsonFile(join(folder, files.modules), modulesSchema);
  const positions = network?.max_position_embeddings ?? usualMaxTokens;
  return {
    maxTokens: sentence?.max_seq_length ?? Math.min(tokenizer?.model_max_length ?? positions, positions),
    lowerCase: sentence?.do_lower_case ?? false,
    tokenizer: tokenizer ?? {},
    pooling: await readPooling(join(folder, files.pooling)),
    furtherModules: (modules ?? []).map(({ type }) => type).filter((type) => !usualModules.test(type)),
  };
}

/** The file either names its mode, or has a flag for each, such as `pooling_mode_cls_token`. */
async function readPooling(path: string): Promise<Pooling> {
  const config = await readJsonFile(path, poolingSchema);
  if (!config) return "mean";
  const flagged = Object.keys(config).filter((key) => key.startsWith("pooling_mode_") && config[key] === true);
  const mode = String(config.pooling_mode ?? flagged).replace(/pooling_mode_|_tokens?\b/g, "");
  if (isPooling(mode)) return mode;
  throw new InputError(`${path} asks for the pooling "${mode}", which Lotsman does not have. Choose another model.`);
}
