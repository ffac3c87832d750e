import type { Command } from "commander";
import { reachSchema } from "../harness/options.ts";
import { addFlags, addOne, type Flags, JSON_FLAG, parseNumber } from "./flags.ts";

export interface ServeFlags extends Flags {
  port: number;
  host: string;
  hostname?: string[];
  maxUpload: number;
}

const HEADING = "Models and services, for every job:";

export function addServe(program: Command): void {
  const serve = program
    .command("serve")
    .description("open the page and the HTTP API: judge, compare, review, ask")
    .option("--port <n>", "0 takes any free one", parseNumber, 4747)
    .option("--host <address>", "any but loopback needs LOTSMAN_TOKEN", "127.0.0.1")
    .option("--hostname <name>", "another name that it is reached by, as behind a proxy (repeatable)", addOne)
    .option("--max-upload <mb>", "the largest file", parseNumber, 500)
    .option(...JSON_FLAG)
    .optionsGroup(HEADING)
    .option("--model <provider:name>", "for the judge and the agents")
    .option("--expert-model <provider:name>", "default: --model")
    .option("--concurrency <n>", "the judge's calls in flight (default: 8)");
  addFlags(serve, HEADING, reachSchema).action(async (flags: ServeFlags) =>
    (await import("./serve.ts")).runServe(flags),
  );
}
