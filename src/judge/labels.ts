import { InputError } from "../errors.ts";
import type { Workspace } from "../store/workspace.ts";
import { storedScale } from "./memory/stored.ts";
import type { Options } from "./options.ts";
import { gradeOf, likeliestScale, parseScale, type RawLabel, type Scale, showScale } from "./scale.ts";

export interface PlacedLabel {
  readonly label: RawLabel;
  readonly where: string;
}

/** The scale asked for, else the workspace's, else the one that fits. Throws where the labels are on another. */
export function scaleFor(labels: readonly PlacedLabel[], workspace: Workspace, options: Options): Scale {
  const stored = storedScale(workspace);
  const scale =
    options.scale === undefined
      ? (stored ?? likeliestScale(labels.map(({ label }) => label)))
      : parseScale(options.scale);
  const strays = labels.filter(({ label }) => gradeOf(scale, label) === undefined);
  const [first] = strays;
  // A few strays are slips, and are reported row by row.
  if (!first || (strays.length < labels.length && (strays.length < 3 || strays.length < labels.length / 5)))
    return scale;

  const seen = [...new Set(labels.map(({ label }) => String(label).slice(0, 20)))].sort().slice(0, 8);
  const mend =
    stored && options.scale === undefined
      ? "This workspace has learned on that scale: set LOTSMAN_HOME to another folder"
      : "List the labels from the least relevant to the most with --scale";
  throw new InputError(
    `${strays.length} of ${labels.length} labels are not on the scale ${showScale(scale)}, starting at ${first.where}. ` +
      `The labels include ${seen.join(", ")}. ${mend}, or name the right column with --label.`,
  );
}

export function describeStray({ label, where }: PlacedLabel, scale: Scale): string {
  const shown = JSON.stringify(String(label).slice(0, 40));
  return `${where}: the label ${shown} is not on the scale ${showScale(scale)}. Mend it, or give the scale with --scale.`;
}
