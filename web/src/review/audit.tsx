import type { ReactNode } from "react";
import type { Audit as State } from "../../../src/experiments/review/audit.ts";
import { ONCE, send, url, useAction, useApi } from "../api.ts";
import { Card } from "../parts/card.tsx";
import { Figures } from "../parts/marks.tsx";
import { Empty, Failure, Loaded } from "../parts/states.tsx";
import { percent, range, t } from "../words.ts";
import { LabelKeys } from "./label-keys.tsx";

export function Audit({ run }: { run: string }): ReactNode {
  const path = url`/runs/${run}/audit`;
  const audit = useApi<"getAudit">(path, ONCE);
  const action = useAction();
  const act = (method: string, to: string, body?: object): void =>
    action.run(async () => audit.mutate(await send<"getAudit">(method, to, body), false));
  return (
    <Loaded from={audit}>
      {({ scale, n, total, next, estimates }) => (
        <>
          <LabelKeys
            scale={scale}
            onLabel={next ? (label) => act("POST", path, { at: next.at, label }) : undefined}
            onUndo={n > 0 ? () => act("DELETE", `${path}/last`) : undefined}
          >
            <output className="muted">{t("Audited: {n} of {total}.", { n, total })}</output>
          </LabelKeys>
          <Failure error={action.error} onRetry={() => action.run(() => audit.mutate())} />
          {/* Shut, since an accuracy that moves with each label would give the verdict away. */}
          <details className="fold" open={next === null}>
            <summary>
              {t("Estimates")}{" "}
              <small>
                {t("Random pairs, with no verdict shown. These labels measure the judge, and are never learned.")}
              </small>
            </summary>
            {estimates ? <Estimates of={estimates} /> : <p className="muted">{t("They appear after 20 labels.")}</p>}
            {n > 0 && (
              <a href={`/api${path}/labels`} download>
                {t("Download the labels, for lotsman rank --human")}
              </a>
            )}
          </details>
          {next ? (
            <>
              <hgroup className="query">
                <h2>{next.query}</h2>
                {next.context && <p>{next.context}</p>}
              </hgroup>
              <Card fields={next.card} />
            </>
          ) : (
            <Empty title={t("Every pair is audited")} />
          )}
        </>
      )}
    </Loaded>
  );
}

function Estimates({ of: { accuracy, shares } }: { of: NonNullable<State["estimates"]> }): ReactNode {
  return (
    <Figures
      of={[
        [t("Accuracy"), percent(accuracy.value), range(accuracy.interval, percent)],
        ...shares.map(
          ({ label, value, interval, judge }) =>
            [
              t("Share of {label}, corrected", { label: `${label}` }),
              percent(value),
              `${range(interval, percent)}; ${t("by the judge: {share}", { share: percent(judge) })}`,
            ] as const,
        ),
      ]}
    />
  );
}
