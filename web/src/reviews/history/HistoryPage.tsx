import "../../coach/coach.css";
import "./history.css";

import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../../api/client";
import type { History } from "../../api/types";
import { t } from "../../i18n";
import { onReconnect } from "../../lib/reachability";
import { deleteMatch, useLocalMatches } from "../../offline/storage";
import { isWaiting } from "../../offline/upload";
import { EmptyState } from "../../page/EmptyState";
import { SiteHeader } from "../../page/SiteHeader";
import { Button, ConfirmDialog, Loading, Notice, useAction, useTitle } from "../../ui";
import { fetchHistory, removeMatch } from "../api";
import { ImportButton } from "./ImportButton";
import { PastMatch } from "./PastMatch";
import { WaitingMatches } from "./WaitingMatches";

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
  useEffect(() => (failure ? onReconnect(more) : undefined));
  const local = useLocalMatches();
  const waiting = local.filter(isWaiting);
  // A match that has just been uploaded moves from the first list to the second.
  const uploads = useRef(0);
  useEffect(() => {
    if (waiting.length < uploads.current) fetchHistory(null).then(setHistory, () => {});
    uploads.current = waiting.length;
  }, [waiting.length]);
  const [removing, setRemoving] = useState<string | null>(null);
  async function remove(id: string) {
    await removeMatch(id).catch((error: unknown) => {
      // Another tab may have removed it first.
      if (!(error instanceof ApiError && error.code === "no_table")) throw error;
    });
    const copy = local.find(({ uploaded }) => uploaded === id);
    if (copy) await deleteMatch(copy.id);
    setHistory((old) => old && { ...old, tables: old.tables.filter((table) => table.id !== id) });
    setRemoving(null);
  }
  return (
    <>
      <SiteHeader here="/history" />
      <main class="history">
        <h1>{t("history.title")}</h1>
        <ImportButton />
        {waiting.length > 0 && <WaitingMatches matches={waiting} />}
        {history?.tables.length === 0 && waiting.length === 0 && (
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
