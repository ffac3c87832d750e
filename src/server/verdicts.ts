// The server's open judge. It has a process of its own, so that neither a job nor the page's reading holds it up.
import { type OpenJudge, openJudge } from "../judge/judge.ts";
import { type Doubt, doubtsOf } from "../judge/training/suspects.ts";
import type { Verdict } from "../pairs/verdict.ts";
import type { Settings } from "./settings.ts";

export class Verdicts {
  readonly #settings: Settings;
  #opening: Promise<OpenJudge> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async judge(pairs: readonly object[]): Promise<Verdict[]> {
    return (await this.#open()).judge(pairs);
  }

  async doubts(): Promise<Doubt[]> {
    return doubtsOf(await (await this.#open()).suspects());
  }

  /** A judge that could not be opened is tried again at the next request, when its cause may have been mended. */
  #open(): Promise<OpenJudge> {
    const { judge: options, workspace } = this.#settings;
    this.#opening ??= openJudge({ ...options, workspace }).catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }
}
