import type { FlatRow } from "./layout.ts";
import type { Parts } from "./parts.ts";
import type { RawLabel } from "./scale.ts";
import { isRejected } from "./toloka.ts";
import { idOf, rawLabel, scalarText } from "./values.ts";
import { isDash, majorityLabel, type RawVote, votesInList } from "./votes.ts";

export interface RowLabels {
  /** As the file spells it, for a scale to read. Null where it is blank. Of several votes, it is the majority's. */
  label: RawLabel | null;
  /** Present where the file says who gave the labels, or gives several. */
  votes?: readonly RawVote[] | undefined;
  /** These two come from Lotsman's own export. An outcome is no new vote where the memory has it already. */
  trusted?: true | undefined;
  isOutcome?: true | undefined;
}

export function labelsOf(row: FlatRow, parts: Parts): RowLabels {
  const says = (column: string): boolean => /^(true|истина)$/i.test(scalarText(row.leaves.get(column)));
  if (isRejected(row.leaves) || says("label_forgotten")) return { label: null };
  return {
    ...votesOf(row, parts),
    ...(says("label_trusted") && { trusted: true }),
    ...(row.leaves.has("label_decided_by") && { isOutcome: true }),
  };
}

function votesOf({ cells, leaves }: FlatRow, parts: Parts): RowLabels {
  const at = (column: string | null): unknown => (column === null ? null : (cells[column] ?? leaves.get(column)));
  const label = rawLabel(at(parts.label)) ?? rawLabel(at(parts.uncorrectedLabel));
  if (parts.rater !== null) {
    // Ids of raters are spelt as ids of cards are: pandas writes 7 as 7.0.
    const rater = idOf(at(parts.rater)) ?? (scalarText(at(parts.rater)) || null);
    return label === null || rater === null ? { label } : { label, votes: [{ rater, label }] };
  }
  const votes = [
    ...votesInList(leaves.get(parts.votes ?? "")),
    ...parts.raters.flatMap((rater) => {
      const own = rawLabel(at(rater));
      return own === null || isDash(own) ? [] : { rater, label: own };
    }),
  ];
  const majority = majorityLabel(votes);
  // A label that is not what its votes come to was corrected by hand.
  const isCorrected = label !== null && String(label) !== String(majority) && Number(label) !== Number(majority);
  return majority === null || isCorrected ? { label } : { label: majority, votes };
}
