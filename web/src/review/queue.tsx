import { type ReactNode, useId, useState } from "react";
import useSWR from "swr";
import type { Queue as Items, ReviewItem } from "../../../src/experiments/review/queue.ts";
import { ONCE, send } from "../api.ts";
import { useKeys } from "../keys.ts";
import { Card } from "../parts/card.tsx";
import { LabelMark } from "../parts/marks.tsx";
import { Section } from "../parts/page.tsx";
import { Empty, Failure, Loaded } from "../parts/states.tsx";
import { percent, t } from "../words.ts";
import { useLabels } from "./correction.tsx";
import { LabelKeys } from "./label-keys.tsx";

/** A batch stays as it came while it is worked through, so that an undone label brings its pair back. */
export function Queue({ path }: { path: string }): ReactNode {
  const [batch, setBatch] = useState(0);
  const loaded = useSWR([path, batch, useId()], () => send<"getQueue">("GET", path), ONCE);
  return (
    <Loaded from={loaded}>{(queue) => <Batch key={batch} queue={queue} onMore={() => setBatch(batch + 1)} />}</Loaded>
  );
}

function Batch({ queue: { scale, items, total }, onMore }: { queue: Items; onMore(): void }): ReactNode {
  const { given, error, give, undo: undoLabel } = useLabels();
  const [skipped, setSkipped] = useState<{ item: ReviewItem; after: number }[]>([]);
  const item = items.find(
    (one) => !skipped.some(({ item }) => item === one) && !given.some(({ subject }) => subject === one.subject),
  );
  const skip = (): void => item && setSkipped([...skipped, { item, after: given.length }]);
  const undo = skipped.at(-1)?.after === given.length ? () => setSkipped(skipped.slice(0, -1)) : undoLabel;
  useKeys({ s: skip });
  if (total === 0)
    return (
      <Empty title={t("Nothing is waiting")}>
        {t("No pair here needs a look. Try another queue, or another run.")}
      </Empty>
    );
  const last = given.at(-1);
  return (
    <>
      <LabelKeys scale={scale} onLabel={item && ((label) => give(item.subject, label))} onUndo={undo}>
        <button type="button" disabled={!item} onClick={skip}>
          {t("Skip")} <kbd aria-hidden>s</kbd>
        </button>
        <output className="muted">
          {t("Labelled: {done}. Waiting: {n}.", { done: given.length, n: total - given.length })}{" "}
          {last && t("The last is in the memory as {label}.", { label: `${last.label}` })}
        </output>
      </LabelKeys>
      <Failure error={error} />
      {item ? (
        <Item item={item} />
      ) : (
        <Empty title={t("This batch is done")}>
          {total > given.length && (
            <button type="button" className="primary" onClick={onMore} ref={(button) => button?.focus()}>
              {t("Next batch")}
            </button>
          )}
        </Empty>
      )}
    </>
  );
}

function Item({
  item: { query, context, card, truth, where, label, confidence, reason },
}: {
  item: ReviewItem;
}): ReactNode {
  return (
    <>
      <hgroup className="query">
        <h2>{query}</h2>
        {context && <p>{context}</p>}
      </hgroup>
      <div className="row">
        {t("Verdict")} <LabelMark of={label} /> {percent(confidence, 0)}
        {truth !== null && (
          <span className="row">
            · {t("Label")} <LabelMark of={truth} />
          </span>
        )}
        <small className="last">{where}</small>
      </div>
      {reason && <blockquote>{reason}</blockquote>}
      <Section title={t("Card")} hint={reason && t("the marked lines were kept for the model")}>
        <Card fields={card} />
      </Section>
    </>
  );
}
