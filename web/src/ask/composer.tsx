import { type ReactNode, useState } from "react";
import type { Answer } from "../../../src/harness/ask.ts";
import { type Reply, send, upload, url, useAction, useApi } from "../api.ts";
import { Check, FileTarget, Form, Select } from "../parts/controls.tsx";
import { Failure } from "../parts/states.tsx";
import { useQuery } from "../query.ts";
import { t } from "../words.ts";

interface ComposerProps {
  readonly conversation: string | undefined;
  /** The conversation keeps its agent. */
  readonly last: Answer | undefined;
  readonly attached: readonly string[];
  readonly job: string | undefined;
}

export function Composer({ conversation, last, attached, job }: ComposerProps): ReactNode {
  const [{ agent = "assistant", mode }, change] = useQuery();
  const agents = useApi<"listAgents">("/agents").data?.agents ?? [];
  const state = useApi<"getJob">(job ? url`/jobs/${job}` : null);
  const [typed, setTyped] = useState("");
  const [files, setFiles] = useState<Reply<"upload">[]>([]);
  const { run, isBusy, error } = useAction();
  // What was asked is put away only with its answer, so a question that fails can be sent again.
  const [asked, setAsked] = useState<string>();
  if (asked !== undefined && job === undefined) {
    setAsked(undefined);
    setFiles([]);
    if (typed === asked && !last?.error) setTyped("");
  }
  const isRunning = !state.error && state.data?.status === "running";
  const question = isRunning && typed === asked ? "" : typed;
  const ask = (): void =>
    run(async () => {
      const input = {
        question,
        mode,
        conversation,
        agent: conversation ? undefined : agent,
        uploads: files.map(({ id }) => id),
      };
      change({ job: (await send<"ask">("POST", "/ask", input)).id });
      setAsked(question);
    });
  const attach = (chosen: File[]): void =>
    run(async () => setFiles([...files, ...(await Promise.all(chosen.map(upload)))]));
  const chosen = agents.find(({ name }) => name === (last?.agent ?? agent));
  return (
    <Form
      className="composer"
      onSubmit={() => {
        if (question.trim() && !isRunning) ask();
      }}
    >
      <Failure error={error ?? chosen?.error} />
      <textarea
        aria-label={t("Question")}
        placeholder={conversation ? t("Ask more") : (chosen?.description ?? t("Question"))}
        rows={2}
        value={question}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
      <div className="row">
        {conversation ? (
          <span className="badge">{last?.agent}</span>
        ) : (
          <Select
            name={t("Agent")}
            value={agent}
            onChange={(agent) => change({ agent })}
            options={agents.map(({ name }) => [name, name])}
          />
        )}
        <FileTarget className="button" takesSeveral onFiles={attach}>
          {t(isBusy ? "Sending…" : "Attach")}
        </FileTarget>
        <span title={t("Left off, the router chooses")}>
          <Check
            name={t("Expert")}
            isOn={mode === "expert"}
            onChange={(isOn) => change({ mode: isOn ? "expert" : undefined })}
          />
        </span>
        {attached.map((name) => (
          <span key={name} className="badge">
            {name}
          </span>
        ))}
        {files.map((file) => (
          <button
            key={file.id}
            type="button"
            className="chip"
            onClick={() => setFiles(files.filter((one) => one !== file))}
          >
            {file.name} ×
          </button>
        ))}
        {isRunning ? (
          <button
            key="stop"
            type="button"
            className="last"
            onClick={() => run(() => send("POST", url`/jobs/${job ?? ""}/stop`))}
          >
            {t("Stop")}
          </button>
        ) : (
          <button key="send" type="submit" className="primary last" disabled={isBusy || !question.trim()}>
            {t("Send")}
          </button>
        )}
      </div>
    </Form>
  );
}
