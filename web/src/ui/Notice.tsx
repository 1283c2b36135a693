import type { ComponentChildren } from "preact";
import { t } from "../i18n";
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

export function Loading() {
  return (
    <p class="loading" role="status">
      {t("common.loading")}
    </p>
  );
}
