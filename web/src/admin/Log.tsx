import { useEffect, useState } from "preact/hooks";
import type { AdminLogPage, LogEntry } from "../api/types";
import { rich, t } from "../i18n";
import { formatDateTime } from "../i18n/dates";
import { playerName } from "../i18n/names";
import { AccountSection } from "../players/AccountSection";
import { Button, Notice, useAction } from "../ui";
import { fetchLog } from "./api";

function person(name: string | null) {
  return <bdi>{name === null ? t("admin.log.former") : playerName(name)}</bdi>;
}

function describe({ act, player, detail }: LogEntry) {
  if (act === "club_named" && !detail) return t("admin.act.club_unnamed");
  return rich(`admin.act.${act}`, { name: person(player), detail: <bdi>{detail}</bdi> });
}

export function Log() {
  const [{ entries, more }, setLog] = useState<AdminLogPage>({ entries: [], more: false });
  const { busy, failure, run } = useAction();
  function loadMore() {
    run(async () => {
      const page = await fetchLog(entries[entries.length - 1]?.id);
      setLog({ entries: [...entries, ...page.entries], more: page.more });
    });
  }
  useEffect(loadMore, []);
  return (
    <AccountSection icon="sheet" title={t("admin.tab.log")}>
      <ul>
        {entries.map((entry) => (
          <li key={entry.id}>
            <span>
              {describe(entry)}
              <small>
                {entry.by_command ? t("admin.log.command") : person(entry.actor)} ·{" "}
                {formatDateTime(entry.at)}
              </small>
            </span>
          </li>
        ))}
      </ul>
      {failure && <Notice onRetry={loadMore}>{failure}</Notice>}
      {more && (
        <Button aria-busy={busy} onClick={loadMore}>
          {t("admin.log.earlier")}
        </Button>
      )}
    </AccountSection>
  );
}
