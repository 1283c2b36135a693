import { useEffect } from "preact/hooks";
import type { TableTransport } from "../../api/transport";
import type { TableInfo } from "../../api/types";
import { playSound } from "../../board/sounds";
import { findGame } from "../../games";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { toast, useTitle } from "../../ui";
import { ShuffleAnimation } from "./ShuffleAnimation";

const RETRY_MS = 1500;

interface MatchFoundProps {
  table: TableInfo;
  transport: TableTransport;
  onTable: (table: TableInfo) => void;
}

/** A rated table before its match. It joins automatically, once it has the commitment. */
export function MatchFound({ table, transport, onTable }: MatchFoundProps) {
  useTitle(t("rated.found"));
  const game = findGame(table.game);
  const own = table.seats[table.seat ?? -1];
  const closed = table.status === "finished";
  const due = !closed && own?.ready === false;

  useEffect(() => playSound("celebration"), []);
  useEffect(() => {
    if (!due) return;
    const sit = () => transport.join(table).then(onTable, () => {});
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
    <main class="status-page match-found" data-game={game?.id}>
      {game && <ShuffleAnimation game={game.id} />}
      <h1>{t("rated.found")}</h1>
      <p>{t("rated.found.hint")}</p>
    </main>
  );
}
