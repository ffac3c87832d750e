import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";

interface PageProps {
  readonly title: string;
  /** The views above this one. */
  readonly trail?: readonly (readonly [name: string, path: string])[];
  readonly tools?: ReactNode;
  /** Whether its children are columns that scroll by themselves. */
  readonly isSplit?: boolean;
  readonly children: ReactNode;
}

export function Page({ title, trail = [], tools, isSplit, children }: PageProps): ReactNode {
  useEffect(() => {
    document.title = `${title} · Lotsman`;
  }, [title]);
  return (
    <main>
      <header>
        {trail.map(([name, path]) => (
          <Link key={path} href={path} className="crumb">
            {name}
          </Link>
        ))}
        <h1>{title}</h1>
        {tools}
      </header>
      <div className={isSplit ? "split" : "body stack"} tabIndex={-1}>
        {children}
      </div>
    </main>
  );
}

export function Section({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title}>
      <h2>
        {title} {hint && <small>{hint}</small>}
      </h2>
      {children}
    </section>
  );
}
