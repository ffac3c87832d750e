import type { Command } from "../agent/command.ts";

export const SEA_COMMANDS: readonly Command[] = [];
