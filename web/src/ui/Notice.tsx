import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Button } from "./Button";
import { Icon } from "./Icon";

/** A failure that stays in sight until it is put right. */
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
