import { type ReactNode, useState } from "react";
import useSWR from "swr";
import { useLocation } from "wouter";
import { ONCE, type Reply, send, upload, url, useAction, useApi } from "../api.ts";
import { textsIn, useKept } from "../forms.ts";
import { Check, FileTarget, Form, Select } from "../parts/controls.tsx";
import { Failure, Loaded, Notes } from "../parts/states.tsx";
import { figure, t } from "../words.ts";
import { Columns, type Reading, ReadingForm } from "./columns.tsx";

export function FileForm(): ReactNode {
  const [file, setFile] = useKept<Reply<"upload"> | undefined>("file", undefined);
  const { run, isBusy, error } = useAction();
  return (
    <>
      <FileTarget
        className={file ? "drop filled" : "drop"}
        onFiles={([one]) => one && run(() => upload(one).then(setFile))}
      >
        <strong>{isBusy ? t("Sending…") : (file?.name ?? t("Drop a file of pairs here, or choose one"))}</strong>
        <span className="muted">
          {file
            ? t("{n} kB. Drop another to replace it.", { n: figure(Math.ceil(file.size / 1000)) })
            : t("CSV, xlsx, JSONL or Parquet, with a column of queries and any columns about the thing judged")}
        </span>
      </FileTarget>
      <Failure error={error} />
      {file && <Upload key={file.id} id={file.id} />}
    </>
  );
}

function Upload({ id }: { id: string }): ReactNode {
  const [reading, setReading] = useKept<Reading>(`reading ${id}`, {});
  const read = (): Promise<Reply<"previewPairs">> => send<"previewPairs">("POST", url`/uploads/${id}/preview`, reading);
  const preview = useSWR([id, reading], read, { ...ONCE, keepPreviousData: true });
  const found = preview.data;
  return (
    <>
      {found && <Columns preview={found} reading={reading} onChange={setReading} />}
      <Loaded from={preview}>{(read) => <Start input={{ upload: id, ...reading }} preview={read} />}</Loaded>
      {preview.error && <ReadingForm onChange={setReading} />}
    </>
  );
}

function Start({
  input,
  preview: { columns, testSet },
}: {
  input: { upload: string };
  preview: Reply<"previewPairs">;
}): ReactNode {
  const isLabelled = columns.label !== null;
  const [typed, setTyped] = useKept<Record<string, string>>(`fields ${input.upload}`, {});
  const [, navigate] = useLocation();
  const status = useApi<"getStatus">("/status").data;
  const [format, setFormat] = useState("csv");
  const [useModel, setUseModel] = useState(true);
  const { run, isBusy, error } = useAction();
  const start = (form: HTMLFormElement, kind: "judge" | "learn"): void =>
    run(async () => {
      const fields = textsIn(form);
      const { name, note, scale, budget } = fields;
      setTyped(fields);
      // A labelled file measures the judge, which must not be handed the answers.
      const judging = {
        name,
        note,
        format: testSet ? undefined : format,
        useModel,
        budget: budget && Number(budget),
        reuseLabels: !isLabelled,
      };
      const { id } = await send<"judge">("POST", `/${kind}`, { ...input, scale, ...(kind === "judge" && judging) });
      navigate(url`/judge/${id}`);
    });
  return (
    <Form className="stack" onSubmit={(form) => start(form, "judge")}>
      <div className="fields">
        <label>
          {t("Name of the run")} <input name="name" defaultValue={typed.name} />
        </label>
        <label>
          {t("Hypothesis")}{" "}
          <input name="note" defaultValue={typed.note} placeholder={t("What should this run show?")} />
        </label>
        <label>
          {t("Scale")}{" "}
          <input name="scale" defaultValue={typed.scale} placeholder={t("From the labels, or as 0,0.1,1")} />
        </label>
        {status?.model && useModel && (
          <label>
            {t("Budget, $")}
            <input
              name="budget"
              defaultValue={typed.budget}
              type="number"
              min={0}
              max={status.budget ?? undefined}
              step="any"
              placeholder={status.budget?.toString()}
            />
          </label>
        )}
      </div>
      {testSet && (
        <Notes notes={[t("These pairs are the test set {name}, so there will be only totals.", { name: testSet })]} />
      )}
      <Failure error={error} />
      <div className="row">
        <button type="submit" className="primary" disabled={isBusy}>
          {t("Judge the file")}
        </button>
        {!testSet && (
          <Select
            name={t("Format of the verdicts")}
            value={format}
            onChange={setFormat}
            options={["csv", "xlsx", "jsonl"].map((one) => [one, one])}
          />
        )}
        {status?.model && (
          <Check name={t("Let {model} help", { model: status.model })} isOn={useModel} onChange={setUseModel} />
        )}
        {isLabelled && !testSet && (
          <button
            type="button"
            className="last"
            disabled={isBusy}
            onClick={({ currentTarget: { form } }) => form && start(form, "learn")}
          >
            {t("Learn its labels")}
          </button>
        )}
      </div>
    </Form>
  );
}
