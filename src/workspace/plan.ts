/** What a run was asked to do, with every default filled in. Part of the workspace's format. */
export interface Plan {
  readonly command: "judge" | "tune" | "ask" | "bench";
  readonly file: string;
  /** All that can change a verdict. */
  readonly config: Readonly<Record<string, unknown>>;
  /** What can change only the time or the bill. */
  readonly limits: Readonly<Record<string, unknown>>;
  /** `data` is missing until the rows have been read. */
  readonly hashes: Readonly<Record<string, string | undefined>>;
}
