import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { PairDetail } from "../../../src/experiments/runs/pairs.ts";
import type { Call } from "../../../src/judge/tiers/model/call.ts";
import type { Evidence, JudgedVerdict } from "../../../src/pairs/verdict.ts";
import { ONCE, url, useApi } from "../api.ts";
import { cameByRow, useKeys } from "../keys.ts";
import { Card } from "../parts/card.tsx";
import { WebLink } from "../parts/markdown.tsx";
import { Badge, Figures, LabelMark } from "../parts/marks.tsx";
import { Page, Section } from "../parts/page.tsx";
import { Failure, Loaded } from "../parts/states.tsx";
import { Correction } from "../review/correction.tsx";
import { dollars, duration, percent, t, termOf } from "../words.ts";
import { titleOf } from "./runs.tsx";

export function Verdict({ run: id, at }: { run: string; at: number }): ReactNode {
  const run = useApi<"getRun">(url`/runs/${id}`, ONCE).data;
  const pair = useApi<"getPair">(url`/runs/${id}/pairs/${at}`, ONCE);
  const [, navigate] = useLocation();
  useKeys({ escape: () => (cameByRow() ? history.back() : navigate(url`/runs/${id}`)) });
  const step = (to: number, name: string): ReactNode =>
    to >= 0 &&
    to < (run?.summary?.pairs ?? 0) && (
      <Link className="button" href={url`/runs/${id}/pairs/${to}`} replace>
        {name}
      </Link>
    );
  return (
    <Page
      title={pair.data?.where ?? t("Verdict")}
      trail={[
        [t("Runs"), "/runs"],
        [run ? titleOf(run) : id, url`/runs/${id}`],
      ]}
      tools={
        <>
          {step(at - 1, t("Previous"))}
          {step(at + 1, t("Next"))}
        </>
      }
    >
      <Loaded from={pair}>
        {(detail) => {
          const { verdict, context, card, calls } = detail;
          return (
            <>
              <hgroup className="query">
                <h2>{verdict.query}</h2>
                {"repairedQuery" in verdict && (
                  <p>{t("Understood as: {query}", { query: verdict.repairedQuery ?? "" })}</p>
                )}
                {context && <p>{context}</p>}
              </hgroup>
              {verdict.status === "judged" && <Outcome verdict={verdict} detail={detail} />}
              <div className="halves">
                <div className="stack">
                  {verdict.status === "judged" ? <Grounds verdict={verdict} /> : <Failure error={verdict.error} />}
                  {calls.length > 0 && (
                    <Section title={t("Prompts and replies")}>
                      {calls.map((call, place) => (
                        <Exchange key={place} call={call} />
                      ))}
                    </Section>
                  )}
                </div>
                <div className="stack">
                  {card && run?.summary?.scale && (
                    <Correction key={at} run={run.run} at={at} labels={run.summary.scale} />
                  )}
                  <Section title={t("Card")} hint={card && t("the marked lines were kept for the model")}>
                    {card ? <Card fields={card} /> : <p className="muted">{t("This run did not keep the card.")}</p>}
                  </Section>
                </div>
              </div>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

const EVIDENCE = [
  ["constraint", "Broken constraints"],
  ["card", "Evidence in the card"],
  ["memory", "Recalled examples"],
  ["model", "The model's view"],
  ["web", "Search findings"],
] as const;

function Outcome({
  verdict,
  detail: { truth, fast, usage, seconds },
}: {
  verdict: JudgedVerdict;
  detail: PairDetail;
}): ReactNode {
  const { label, confidence, tier, probabilities } = verdict;
  const chances = Object.entries(probabilities)
    .sort(([, a], [, b]) => b - a)
    .map(([one, chance]) => `${one}: ${percent(chance, 0)}`);
  return (
    <Figures
      of={[
        [
          t("Verdict"),
          <LabelMark key="verdict" of={label} isWrong={truth !== null && truth !== label} />,
          termOf(verdict.labelMeaning ?? ""),
        ],
        truth !== null && [t("Label"), <LabelMark key="label" of={truth} />],
        [t("Sure"), percent(confidence, 0), chances.join(" · ")],
        [
          t("Tier"),
          <Badge key="tier" of={tier} />,
          fast && t("fast alone: {label}, {share}", { label: `${fast.label}`, share: percent(fast.confidence, 0) }),
        ],
        [t("Time"), duration(seconds)],
        [t("Cost"), dollars(usage.costUsd), usage.tokens > 0 ? t("tokens: {n}", { n: usage.tokens }) : ""],
      ]}
    />
  );
}

function Grounds({ verdict: { reason, evidence } }: { verdict: JudgedVerdict }): ReactNode {
  return (
    <>
      <blockquote>{reason}</blockquote>
      {EVIDENCE.map(([source, heading]) => {
        const own = evidence.filter((one) => one.source === source);
        return (
          own.length > 0 && (
            <Section key={source} title={t(heading)}>
              <ul className="evidence">
                {own.map((one, at) => (
                  <li key={at}>{lineOf(one)}</li>
                ))}
              </ul>
            </Section>
          )
        );
      })}
    </>
  );
}

function lineOf(evidence: Evidence): ReactNode {
  const { text } = evidence;
  if ("label" in evidence)
    return (
      <>
        <LabelMark of={evidence.label} /> {text}
      </>
    );
  if ("url" in evidence)
    return (
      <>
        {text} <WebLink href={evidence.url}>{evidence.url}</WebLink>
      </>
    );
  return (
    <>
      {"field" in evidence && <small>{evidence.field}</small>} {text}
    </>
  );
}

function Exchange({ call: { stage, callee, system, prompt, reply, seconds, costUsd } }: { call: Call }): ReactNode {
  return (
    <details className="fold">
      <summary>
        <Badge of={stage} /> {callee}{" "}
        <small className="last">
          {duration(seconds)} · {dollars(costUsd)}
        </small>
      </summary>
      {system && (
        <details>
          <summary>{t("Instructions")}</summary>
          <pre>{system}</pre>
        </details>
      )}
      <h3>{t("Prompt")}</h3>
      <pre>{prompt}</pre>
      <h3>{t("Reply")}</h3>
      <pre>{reply}</pre>
    </details>
  );
}
