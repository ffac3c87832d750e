// The small things that stand in a line of text or a cell.
import type { ReactNode } from "react";
import type { Difference } from "../../../src/metrics/paired.ts";
import { range, shown, signed, termOf } from "../words.ts";

const TONES: Readonly<Record<string, string>> = {
  ...{ done: "good", passed: "good", better: "good", fixed: "good", improved: "good", running: "accent" },
  ...{ failed: "bad", worse: "bad", broken: "bad", model: "accent", expert: "accent" },
  ...{ "partly done": "warn", unfinished: "warn", unscored: "warn", stopped: "warn", incomplete: "warn" },
};

/** One of the server's terms: a status, a tier, a finding. */
export function Badge({ of }: { of: string }): ReactNode {
  return <span className={`badge ${TONES[of] ?? ""}`}>{termOf(of)}</span>;
}

export function LabelMark({ of, isWrong }: { of: string | number | null; isWrong?: boolean }): ReactNode {
  return <span className={of === null ? "muted" : isWrong ? "label bad" : "label"}>{shown(of)}</span>;
}

export function Figures({
  of,
}: {
  of: readonly (readonly [name: string, value: ReactNode, note?: string] | false | undefined)[];
}): ReactNode {
  return (
    <dl className="figures">
      {of.map(
        (one) =>
          one && (
            <div key={one[0]}>
              <dt>{one[0]}</dt>
              <dd>{one[1]}</dd>
              {one[2] && <dd className="note">{one[2]}</dd>}
            </div>
          ),
      )}
    </dl>
  );
}

export function WithRange({
  value,
  interval,
  show,
}: {
  value: number | null;
  interval: readonly [number, number] | null;
  show(value: number): string;
}): ReactNode {
  return (
    <>
      {value === null ? shown(null) : show(value)} {interval && <small>({range(interval, show)})</small>}
    </>
  );
}

/** In percentage points. */
export function Change({ of }: { of: Difference | null }): ReactNode {
  return (
    of && (
      <>
        <WithRange {...of} show={(share) => signed(100 * share)} /> <Badge of={of.finding} />
      </>
    )
  );
}

export function Bar({ share }: { share: number }): ReactNode {
  return (
    <span className="bar">
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}
