import { useEffect } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { language } from "../i18n";
import { fetchNotifications } from "./api";
import { closeWhere, show } from "./display";
import { NotificationsDialog } from "./NotificationsDialog";
import { activeWorker, pushState } from "./push";
import { wording } from "./wording";

/** A hidden tab counts as present, so the server pushes nothing. Returns what closes it. */
function showTurn(tableId: string): () => void {
  let over = false;
  const shown = Promise.all([activeWorker(), fetchNotifications()]).then(async ([worker, list]) => {
    const item = list.notifications.find((each) => each.table === tableId);
    if (over || !worker || item?.kind !== "your_turn") return undefined;
    const words = wording(language.get(), item);
    await show(worker, language.get(), words, { ...item, created: null });
    return () => closeWhere(worker, (tag) => tag === item.tag);
  });
  const closer = shown.catch(() => undefined);
  return () => {
    over = true;
    void closer.then((close) => close?.());
  };
}

/** What a match has in place of the header's bell. */
export function InMatch({ table }: { table: TableInfo }) {
  const mine = table.seat !== null && table.to_move === table.seat && !table.paused;
  const people = table.seats.filter(({ kind }) => kind === "person").length;
  useEffect(() => {
    const unhurried = table.turn_seconds === null && people > 1;
    if (!(mine && unhurried && document.hidden && pushState.get() === "on")) return undefined;
    const close = showTurn(table.id);
    document.addEventListener("visibilitychange", close);
    return () => {
      document.removeEventListener("visibilitychange", close);
      close();
    };
  }, [mine]);
  return <NotificationsDialog />;
}
