import "../../coach/coach.css";
import "./history.css";

import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../../api/client";
import type { History } from "../../api/types";
import { t } from "../../i18n";
import { EmptyState } from "../../page/EmptyState";
import { SiteHeader } from "../../page/SiteHeader";
import { Button, ConfirmDialog, Loading, Notice, useAction, useTitle } from "../../ui";
import { fetchHistory, removeMatch } from "../api";
import { ImportButton } from "./ImportButton";
import { PastMatch } from "./PastMatch";

export function HistoryPage() {
  useTitle(t("history.title"));
  const [history, setHistory] = useState<History | null>(null);
  const { busy, failure, run } = useAction();
  const more = () =>
    run(async () => {
      const page = await fetchHistory(history?.before ?? null);
      setHistory({ ...page, tables: [...(history?.tables ?? []), ...page.tables] });
    });
  useEffect(() => void more(), []);
  const [removing, setRemoving] = useState<string | null>(null);
  async function remove(id: string) {
    await removeMatch(id).catch((error: unknown) => {
      // Another tab may have removed it first.
      if (!(error instanceof ApiError && error.code === "no_table")) throw error;
    });
    setHistory((old) => old && { ...old, tables: old.tables.filter((table) => table.id !== id) });
    setRemoving(null);
  }
  return (
    <>
      <SiteHeader here="/history" />
      <main class="history">
        <h1>{t("history.title")}</h1>
        <ImportButton />
        {history?.tables.length === 0 && (
          <EmptyState href="/" action={t("common.home")}>
            {t("history.empty")}
          </EmptyState>
        )}
        <ul>
          {history?.tables.map((table) => (
            <PastMatch key={table.id} table={table} onRemove={() => setRemoving(table.id)} />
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
      {removing && (
        <ConfirmDialog
          title={t("history.remove.title")}
          confirmLabel={t("history.remove.confirm")}
          danger
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        >
          <p>{t("history.remove.text")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
