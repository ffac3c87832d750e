export const MODES = ["fast", "expert"] as const;
export type Mode = (typeof MODES)[number];

/** The kinds of task, each of which may have an expert model of its own. */
export const KINDS = ["conditions", "calculation", "planning", "research", "documents"] as const;
export type Kind = (typeof KINDS)[number];
