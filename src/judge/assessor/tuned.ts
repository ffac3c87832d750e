// The instructions that `tune` wrote for a model: Markdown files in the workspace, of which one may be in use.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { LotsmanError } from "../../errors.ts";
import { causeOf } from "../../formats/system-error.ts";
import type { Workspace } from "../../store/workspace.ts";
import { hashOf } from "../../text/hash.ts";

const versionSchema = z.object({
  version: z.number(),
  /** The version that it replaced. 0 is the shipped instructions. */
  parent: z.number(),
  /** It holds only for the cards and the scale that it was tuned on. */
  cards: z.enum(["places", "generic"]),
  scale: z.string(),
  run: z.string(),
});
export type TunedVersion = z.infer<typeof versionSchema>;

/** Part of the workspace's format. */
const historySchema = z.object({ inUse: z.number(), versions: z.array(versionSchema) });

export class Tuned {
  readonly #workspace: Workspace;
  readonly #model: string;

  constructor(workspace: Workspace, model: string) {
    this.#workspace = workspace;
    this.#model = model;
  }

  get history(): z.infer<typeof historySchema> {
    return historySchema.parse(this.#workspace.setting(`tuned ${this.#model}`) ?? { inUse: 0, versions: [] });
  }

  get inUse(): TunedVersion | undefined {
    const { inUse, versions } = this.history;
    return versions.find(({ version }) => version === inUse);
  }

  pathOf(version: number): string {
    const folder = `${this.#model.replace(/[^\w.]+/g, "-").slice(0, 80)}-${hashOf(this.#model).toString(36).slice(0, 4)}`;
    return join(this.#workspace.folder, "instructions", folder, `v${version}.md`);
  }

  use(inUse: number, versions = this.history.versions): void {
    this.#workspace.saveSetting(`tuned ${this.#model}`, { inUse, versions });
  }

  /** Saves the next version, and puts it in use. */
  add(text: string, about: Omit<TunedVersion, "version" | "parent">): number {
    return this.#workspace.transaction(() => {
      const { inUse: parent, versions } = this.history;
      const version = versions.length + 1;
      const path = this.pathOf(version);
      try {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(
          path,
          `---\nversion: ${version}\nmodel: ${JSON.stringify(this.#model)}\nrun: ${about.run}\n---\n\n${text}\n`,
        );
      } catch (cause) {
        throw new LotsmanError(`Cannot write ${path}: ${causeOf(cause)} Then run the same command.`, { cause });
      }
      this.use(version, [...versions, { version, parent, ...about }]);
      return version;
    });
  }
}
