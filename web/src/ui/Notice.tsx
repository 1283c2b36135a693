import type { ComponentChildren } from "preact";
import { errorText } from "../api/client";
import { t } from "../i18n";
import { clubUnreachable } from "../lib/reachability";
import { isStaticSite } from "../lib/site";
import { useStore } from "../lib/store";
import type { AsyncResult } from "../lib/useAsync";
import { Button } from "./Button";
import { Icon } from "./Icon";

/** A persistent error message, with an optional retry button. */
export function Notice({
  children,
  onRetry,
}: {
  children: ComponentChildren;
  onRetry?: () => void;
}) {
  return (
    <div class="notice" role="alert">
      <Icon name="alert" />
      <p>{children}</p>
      {onRetry && <Button onClick={onRetry}>{t("common.retry")}</Button>}
    </div>
  );
}

/** Stands in for a feature while the club cannot be reached. */
export function NeedsClub({ onRetry }: { onRetry?: () => void }) {
  return <Notice onRetry={onRetry}>{t("common.needsClub")}</Notice>;
}

/** `local` if what is loading does not come from the club. */
export function Loading({ local = isStaticSite }: { local?: boolean }) {
  if (useStore(clubUnreachable) && !local) return <NeedsClub />;
  return (
    <p class="loading" role="status">
      {t("common.loading")}
    </p>
  );
}

/** Says that `useAsync` is still loading, or why it has failed. Otherwise it shows nothing. */
export function LoadStatus({ value, error, reload }: AsyncResult<unknown>) {
  if (error !== undefined) return <Notice onRetry={reload}>{errorText(error)}</Notice>;
  return value ? null : <Loading />;
}
