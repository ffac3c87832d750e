import { useSearchParams } from "wouter";

export type Query = Readonly<Record<string, string | undefined>>;

/** A view's state, kept in its URL. A change replaces the history's entry, so Back leaves the view. */
export function useQuery(): [Query, (change: Query) => void] {
  const [params, setParams] = useSearchParams();
  const query = Object.fromEntries(params);
  const change = (fields: Query): void => {
    const kept = Object.entries({ ...query, ...fields }).flatMap(([name, value]) => (value ? [[name, value]] : []));
    setParams(new URLSearchParams(kept), { replace: true });
  };
  return [query, change];
}
