import type { ComponentChildren } from "preact";
import { ApiError, errorText } from "../api/client";
import { Masthead } from "../page/Masthead";
import { NotFoundPage } from "../page/NotFoundPage";
import { Loading, Notice } from "../ui";
import type { Loaded } from "../useLoaded";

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
      <main class="dead-end">
        {error ? <Notice onRetry={reload}>{errorText(error)}</Notice> : <Loading />}
      </main>
    </>
  );
}
