import { useEffect } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { joinTable } from "../fair";
import { findGame } from "../games";
import { t } from "../i18n";
import { navigate } from "../router";
import { playSound } from "../table/sounds";
import { toast, useTitle } from "../ui";
import { Shuffling } from "./Shuffling";

const RETRY_MS = 1500;

interface FoundTableProps {
  table: TableInfo;
  onTable: (table: TableInfo) => void;
}

/** A rated table before its match. The page sits down by itself, having seen the commitment. */
export function FoundTable({ table, onTable }: FoundTableProps) {
  useTitle(t("rated.found"));
  const game = findGame(table.game);
  const own = table.seats[table.seat ?? -1];
  const closed = table.status === "finished";
  const due = !closed && own?.ready === false;

  useEffect(() => playSound("feat"), []);
  useEffect(() => {
    if (!due) return;
    const sit = () => joinTable(table).then(onTable, () => {});
    void sit();
    const timer = setInterval(sit, RETRY_MS);
    return () => clearInterval(timer);
  }, [due]);
  useEffect(() => {
    if (!closed) return;
    toast(t(own?.ready ? "rated.noShow" : "rated.missed"));
    navigate(`/find/${table.rated?.mode}`, { replace: true });
  }, [closed]);

  return (
    <main class="doorway found" data-game={game?.id}>
      {game && <Shuffling game={game.id} />}
      <h1>{t("rated.found")}</h1>
      <p>{t("rated.found.hint")}</p>
    </main>
  );
}
