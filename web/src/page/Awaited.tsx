import type { ComponentChildren } from "preact";
import { ApiError, errorText } from "../api/client";
import { Loading, Notice } from "../ui";
import { type Loaded, useLoaded } from "../useLoaded";
import { Masthead } from "./Masthead";
import { NotFoundPage } from "./NotFoundPage";

interface AwaitedProps<T> {
  loaded: Loaded<T>;
  children: (value: T) => ComponentChildren;
}

/** A page that cannot be drawn until something has been fetched. */
export function Awaited<T>({ loaded: { value, error, reload }, children }: AwaitedProps<T>) {
  if (value) return <>{children(value)}</>;
  if (error instanceof ApiError && error.status === 404) return <NotFoundPage />;
  return (
    <>
      <Masthead />
      <main class="porch">
        {error ? <Notice onRetry={reload}>{errorText(error)}</Notice> : <Loading />}
      </main>
    </>
  );
}

interface FetchedProps<T> {
  from: () => Promise<T>;
  children: (module: T) => ComponentChildren;
}

/** A page whose code is imported when it is first opened. */
export function Fetched<T>({ from, children }: FetchedProps<T>) {
  const loaded = useLoaded(() => from().catch(() => Promise.reject(new ApiError(0, "offline"))));
  // Browsers remember a failed import, so only a reload can try it again.
  return <Awaited loaded={{ ...loaded, reload: () => location.reload() }}>{children}</Awaited>;
}
