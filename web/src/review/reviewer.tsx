import type { ReactNode } from "react";
import { Form } from "../parts/controls.tsx";
import { prefer, usePreferences } from "../preferences.ts";
import { t } from "../words.ts";

/** Until a name is given, each browser is a guest of its own, so that two people never count as one. */
export function useReviewer(): string {
  const { name } = usePreferences();
  const guest = localStorage.getItem("guest") ?? `guest-${Math.random().toString(36).slice(2, 6)}`;
  localStorage.setItem("guest", guest);
  return name || guest;
}

export function Reviewer(): ReactNode {
  const [{ name }, reviewer] = [usePreferences(), useReviewer()];
  if (name) {
    return (
      <button type="button" title={t("Change the name")} onClick={() => prefer("name", "")}>
        {name}
      </button>
    );
  }
  const save = (form: HTMLFormElement): void => prefer("name", String(new FormData(form).get("name")).trim());
  return (
    <Form className="row reviewer" onSubmit={save}>
      <input name="name" aria-label={t("Your name")} placeholder={t("Your name")} maxLength={80} required />
      <button type="submit" className="primary">
        {t("Save")}
      </button>
      <small>{t("Until then, your labels are saved as {name}.", { name: reviewer })}</small>
    </Form>
  );
}
