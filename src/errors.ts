/** A failure that Lotsman foresaw. Its message names the cause, the place and the mend, and is fit to print as it is. */
export class LotsmanError extends Error {
  override readonly name: string = "LotsmanError";
}

/** The caller's to mend: wrong usage, or input that cannot be read. The command line exits with 2. */
export class InputError extends LotsmanError {
  override readonly name: string = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
