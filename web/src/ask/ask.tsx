import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";
import { url, useApi, withQuery } from "../api.ts";
import { Badge } from "../parts/marks.tsx";
import { Page } from "../parts/page.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { useQuery } from "../query.ts";
import { t } from "../words.ts";
import { Composer } from "./composer.tsx";
import { LiveTurn } from "./live-turn.tsx";
import { ResultPanel } from "./result-panel.tsx";
import { Turn } from "./turn.tsx";

export function Ask({ conversation: id }: { conversation: string | undefined }): ReactNode {
  const [{ job, result }] = useQuery();
  const jobs = useApi<"listJobs">("/jobs", { refreshInterval: 3000, dedupingInterval: 0 }).data?.jobs ?? [];
  const running = jobs.filter(({ kind, status }) => kind === "ask" && status === "running");
  const all = useApi<"listConversations">("/conversations").data?.conversations ?? [];
  const conversation = useApi<"getConversation">(id ? url`/conversations/${id}` : null);
  const { answers = [], files = [] } = conversation.data ?? {};
  const thread = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (job || answers.length > 0) thread.current?.lastElementChild?.scrollIntoView();
  }, [job, answers.length]);
  const fresh = (
    <Link className="button" href="/ask">
      {t("New conversation")}
    </Link>
  );
  return (
    <Page title={answers[0]?.question ?? t("Ask")} trail={id ? [[t("Ask"), "/ask"]] : []} tools={id && fresh} isSplit>
      {!result && all.length + running.length > 0 && (
        <nav className="conversations" aria-label={t("Conversations")}>
          {running.map((one) => (
            <Link
              key={one.id}
              data-row
              href={withQuery(one.conversation ? url`/ask/${one.conversation}` : "/ask", { job: one.id })}
            >
              <span className="line">{one.title}</span> <Badge of="running" />
            </Link>
          ))}
          {all
            .filter((one) => !running.some(({ conversation }) => conversation === one.id))
            .slice(0, 200)
            .map((one) => (
              <Link
                key={one.id}
                data-row
                href={url`/ask/${one.id}`}
                aria-current={one.id === id && "page"}
                title={one.title}
              >
                <span className="line">{one.title}</span> <small>{one.agent}</small>
              </Link>
            ))}
        </nav>
      )}
      <div className="chat">
        <div className="thread" ref={thread}>
          {id && (
            <Loaded from={conversation}>
              {() => answers.map((answer) => <Turn key={answer.run} answer={answer} />)}
            </Loaded>
          )}
          {job && <LiveTurn key={job} id={job} />}
          {!id && !job && <Welcome />}
        </div>
        <Composer conversation={id} last={answers.at(-1)} attached={files} job={job} />
      </div>
      {id && result && <ResultPanel key={result} conversation={id} handle={result} />}
    </Page>
  );
}

function Welcome(): ReactNode {
  const hasNoModel = useApi<"getStatus">("/status").data?.model === null;
  return (
    <Empty
      title={t("Ask about places, vessels or your files")}
      command={hasNoModel ? "lotsman serve --model openai:gpt-4o" : undefined}
    >
      {t(
        hasNoModel
          ? "An agent needs a model. Unless it names its own, start the server with one."
          : "Commands do the counting, and each citation opens the rows behind it.",
      )}
    </Empty>
  );
}
