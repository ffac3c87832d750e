// The page uses nothing but the documented routes, and takes their types from the server's own definitions.
import { useState } from "react";
import useSWR, { type SWRConfiguration, type SWRResponse } from "swr";
import type { Reply, ROUTES } from "../../src/server/routes.ts";
import { t } from "./words.ts";

export type { Reply };

type RouteName = keyof typeof ROUTES;

export class ApiError extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export async function send<Name extends RouteName>(method: string, path: string, body?: object): Promise<Reply<Name>> {
  const sent =
    body instanceof File ? { body } : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await fetch(`/api${path}`, { method, ...(body && sent) }).catch(() => {
    throw new ApiError(t("The server does not answer. Start lotsman serve again."), 0);
  });
  const reply = await response.json().catch(() => undefined);
  if (response.ok && reply) return reply;
  throw new ApiError(reply?.error?.message ?? `${response.status} ${response.statusText}`, response.status);
}

export function upload(file: File): Promise<Reply<"upload">> {
  return send<"upload">("POST", withQuery("/uploads", { name: file.name }), file);
}

export function useApi<Name extends RouteName>(
  path: string | null,
  options?: SWRConfiguration,
): SWRResponse<Reply<Name>, ApiError> {
  return useSWR(path, options);
}

/** For what cannot change, or costs much to ask again. */
export const ONCE: SWRConfiguration = { revalidateOnFocus: false, revalidateOnReconnect: false };

/** A tag that keeps each value one segment of the path. */
export function url(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

export function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export interface Action {
  /** Does nothing while the last is unfinished. */
  run(work: () => Promise<unknown>): void;
  readonly isBusy: boolean;
  readonly error: Error | undefined;
}

export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; error?: Error }>({ isBusy: false });
  const run = (work: () => Promise<unknown>): void => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    work().then(
      () => setState({ isBusy: false }),
      (error: Error) => setState({ isBusy: false, error }),
    );
  };
  return { run, isBusy: state.isBusy, error: state.error };
}
