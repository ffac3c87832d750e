import type { Command } from "../agent/command.ts";

export const PLACES_COMMANDS: readonly Command[] = [];
