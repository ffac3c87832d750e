// The server's open judge. It has a process of its own, so that neither a job nor the page's reading holds it up.
import { type Judge, openJudge } from "../judge/judge.ts";
import type { Verdict } from "../pairs/verdict.ts";
import type { Settings } from "./settings.ts";

export class Verdicts {
  readonly #settings: Settings;
  #opening: Promise<Judge> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** A judge that could not be opened is tried again at the next request, when its cause may have been mended. */
  async judge(pairs: readonly object[]): Promise<Verdict[]> {
    const { judge: options, workspace } = this.#settings;
    this.#opening ??= openJudge({ ...options, workspace }).catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    return (await this.#opening).judge(pairs);
  }
}
