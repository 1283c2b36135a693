import "../coach.css";
import "./history.css";

import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../../api/client";
import type { History } from "../../api/types";
import { t } from "../../i18n";
import { Masthead } from "../../page/Masthead";
import { Link, navigate } from "../../router";
import { TableIcon } from "../../table/TableIcon";
import { Button, Loading, Notice, useAttempt, useTitle } from "../../ui";
import { fetchHistory, importRecord, MAX_RECORD_KB } from "../api";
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
        {history?.tables.length === 0 && (
          <div class="history-empty">
            <p>{t("history.empty")}</p>
            <Link class="button button-primary" href="/">
              {t("common.home")}
            </Link>
          </div>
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

function Import() {
  const picker = useRef<HTMLInputElement>(null);
  const { busy, failure, run } = useAttempt();
  function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = "";
    if (!file) return;
    run(async () => {
      if (file.size > MAX_RECORD_KB * 1000) {
        throw new ApiError(413, "record_too_large", "", { most: MAX_RECORD_KB });
      }
      navigate(`/review/${(await importRecord(file)).id}`);
    });
  }
  return (
    <>
      <Button class="history-import" aria-busy={busy} onClick={() => picker.current?.click()}>
        <TableIcon name="upload" />
        {t("history.import")}
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => send(event.currentTarget)}
      />
      {failure && <Notice>{failure}</Notice>}
    </>
  );
}
