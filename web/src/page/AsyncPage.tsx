import type { ComponentChildren } from "preact";
import { ApiError, errorText, loadChunk } from "../api/client";
import { type AsyncResult, useAsync } from "../lib/useAsync";
import { Loading, NeedsClub, Notice } from "../ui";
import { HomeLink } from "./HomeLink";
import { NotFoundPage } from "./NotFoundPage";
import { SiteHeader } from "./SiteHeader";

interface AsyncPageProps<T> {
  loaded: AsyncResult<T>;
  /** Whether it loads without the club. */
  local?: boolean;
  children: (value: T) => ComponentChildren;
}

/** Shows a loading or error page until `loaded` has a value. */
export function AsyncPage<T>({ loaded, local, children }: AsyncPageProps<T>) {
  const { value, error, reload } = loaded;
  if (value) return <>{children(value)}</>;
  if (error instanceof ApiError && error.status === 404) return <NotFoundPage />;
  return (
    <>
      <SiteHeader />
      <main class="message-page">
        {error ? <Failure error={error} onRetry={reload} /> : <Loading local={local} />}
        {error !== undefined && <HomeLink />}
      </main>
    </>
  );
}

function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  if (error instanceof ApiError && error.code === "offline") return <NeedsClub onRetry={onRetry} />;
  return <Notice onRetry={onRetry}>{errorText(error)}</Notice>;
}

interface LazyPageProps<T> {
  from: () => Promise<T>;
  loader?: typeof loadChunk;
  children: (module: T) => ComponentChildren;
}

/** A page whose code is imported when it is first opened. */
export function LazyPage<T>({ from, loader = loadChunk, children }: LazyPageProps<T>) {
  const loaded = useAsync(() => loader(from));
  // Browsers cache a failed import, so only a page reload can retry it.
  return (
    <AsyncPage local loaded={{ ...loaded, reload: () => location.reload() }}>
      {children}
    </AsyncPage>
  );
}
