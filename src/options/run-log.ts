import { z } from "zod";
import { option } from "./option.ts";
import { text } from "./values.ts";

/** What any logged run can be called by. */
export const runLogSchema = z.object({
  name: option(text, { takes: "<name>", help: "for finding the run again" }),
  note: option(text, { takes: "<text>", help: "the hypothesis" }),
});
