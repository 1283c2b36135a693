import { useEffect } from "preact/hooks";
import { errorText } from "../api/client";
import type { BackupsInfo } from "../api/types";
import { t } from "../i18n";
import { formatDateTime } from "../i18n/dates";
import { formatNumber } from "../i18n/numbers";
import { useAsync } from "../lib/useAsync";
import { AccountSection } from "../players/AccountSection";
import { Button, Loading, Notice, useAction } from "../ui";
import { backupPath, fetchHealth, startBackup } from "./api";

const POLL_MS = 15_000;
const BACKUP_POLL_MS = 1000;
const COUNTS = ["players", "playing", "waiting"] as const;

export function Health() {
  const { value: health, error, reload } = useAsync(fetchHealth);
  useEffect(() => {
    const timer = setTimeout(reload, health?.backups?.making ? BACKUP_POLL_MS : POLL_MS);
    return () => clearTimeout(timer);
  }, [health, error]);
  if (error !== undefined) return <Notice onRetry={reload}>{errorText(error)}</Notice>;
  if (!health) return <Loading />;
  const status = t(`admin.status.${health.status}`);
  return (
    <>
      <AccountSection icon="chart" title={t("admin.tab.health")}>
        {health.status === "ok" ? (
          <strong class="admin-ok">{status}</strong>
        ) : (
          <Notice>{status}</Notice>
        )}
        <ul>
          {COUNTS.map((count) => (
            <li key={count}>
              <span>{t(`admin.count.${count}`)}</span>
              {health.counts[count]}
            </li>
          ))}
          <li>
            <span>{t("admin.version")}</span>
            <bdi>{health.version}</bdi>
          </li>
        </ul>
      </AccountSection>
      <AccountSection icon="copy" title={t("admin.backups")}>
        {health.backups ? (
          <Backups backups={health.backups} reload={reload} />
        ) : (
          <Notice>{t("error.backups_off")}</Notice>
        )}
      </AccountSection>
    </>
  );
}

function size(bytes: number): string {
  return formatNumber(bytes / 1e6, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
}

function Backups({ backups, reload }: { backups: BackupsInfo; reload: () => void }) {
  const { busy, failure, run } = useAction();
  return (
    <>
      <p>{t("admin.backups.text")}</p>
      {backups.scheduled_failed && <Notice>{t("admin.backups.scheduledFailed")}</Notice>}
      {backups.manual_failed && <Notice>{t("admin.backups.manualFailed")}</Notice>}
      {failure && <Notice>{failure}</Notice>}
      <Button
        variant="primary"
        aria-busy={busy || backups.making}
        aria-live="polite"
        onClick={() => backups.making || run(() => startBackup().then(reload))}
      >
        {t(backups.making ? "admin.backups.making" : "admin.backups.make")}
      </Button>
      {backups.files.length === 0 && <p>{t("admin.backups.none")}</p>}
      <ul>
        {backups.files.map(({ name, made, bytes, manual }) => (
          <li key={name}>
            <span id={name}>
              {formatDateTime(made)}
              <small>
                {t(manual ? "admin.backups.manual" : "admin.backups.scheduled")} · {size(bytes)}
              </small>
            </span>
            <a class="button button-quiet" href={backupPath(name)} download aria-describedby={name}>
              {t("admin.backups.download")}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
