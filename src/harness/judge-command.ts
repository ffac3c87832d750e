import { z } from "zod";
import { defineCommand } from "../agent/command.ts";
import { InputError } from "../errors.ts";

const SHOWN = 50;

/** The judge as a tool. At the command line it is `lotsman judge`, which has many more flags. */
export const judgeCommand = defineCommand({
  name: "judge",
  description:
    "Judge whether each organisation, product or passage is relevant to its query, with a reason and evidence.",
  input: z.object({
    pairs: z
      .array(z.looseObject({ query: z.string() }))
      .min(1)
      .optional()
      .describe("each a query and a card's fields, such as name, rubric, address, reviews or text"),
    file: z.string().optional().describe("in place of pairs: JSONL, JSON, CSV, xlsx or Parquet"),
  }),
  async run({ pairs, file }, context) {
    const source = file === undefined ? pairs : context.files.find(file).path;
    if (!source || (pairs && file !== undefined)) throw new InputError("Give either pairs or a file.");
    const { verdicts, notes, ...about } = await context.judge(source);
    const failed = verdicts.filter(({ status }) => status !== "judged").length;
    return {
      summary: `judged ${verdicts.length - failed} of ${verdicts.length} pairs`,
      rows: verdicts,
      show: SHOWN,
      complete: failed === 0,
      notes: [...notes, ...(failed > 0 ? [`${failed} of the pairs have an error in place of a label.`] : [])],
      about,
    };
  },
});
