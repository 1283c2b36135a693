import "../coach.css";
import "./history.css";

import { useEffect, useState } from "preact/hooks";
import type { History } from "../../api/types";
import { t } from "../../i18n";
import { Empty } from "../../page/Empty";
import { Masthead } from "../../page/Masthead";
import { OwnPages } from "../../page/OwnPages";
import { Button, Loading, Notice, useAttempt, useTitle } from "../../ui";
import { fetchHistory } from "../api";
import { Import } from "./Import";
import { PastMatch } from "./PastMatch";

export function HistoryPage() {
  useTitle(t("history.title"));
  const [history, setHistory] = useState<History | null>(null);
  const { busy, failure, run } = useAttempt();
  const more = () =>
    run(async () => {
      const page = await fetchHistory(history?.before ?? null);
      setHistory({ ...page, tables: [...(history?.tables ?? []), ...page.tables] });
    });
  useEffect(() => void more(), []);
  return (
    <>
      <Masthead />
      <main class="history">
        <h1>{t("history.title")}</h1>
        <Import />
        <OwnPages here="/history" />
        {history?.tables.length === 0 && (
          <Empty href="/" action={t("common.home")}>
            {t("history.empty")}
          </Empty>
        )}
        <ul>
          {history?.tables.map((table) => (
            <PastMatch key={table.id} table={table} />
          ))}
        </ul>
        {!history && !failure && <Loading />}
        {failure && <Notice onRetry={more}>{failure}</Notice>}
        {history && history.before !== null && !failure && (
          <Button aria-busy={busy} onClick={more}>
            {t("history.more")}
          </Button>
        )}
      </main>
    </>
  );
}
