import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { errorText } from "../api/client";
import type { ConnectionStatus } from "../api/socket";
import type { TableTransport } from "../api/transport";
import type { Say, TableInfo, View } from "../api/types";
import { durationScale } from "../board/animation/speed";
import { TableLabels } from "../board/labels";
import { updateReceipt } from "../fair";
import { BOARDS } from "../games/boards";
import { t } from "../i18n";
import { navigate } from "../lib/navigation";
import { useStore } from "../lib/store";
import { sleep } from "../lib/time";
import { settings } from "../settings/settings";
import { toast } from "../ui";
import { ServerTime } from "./clock/time";
import { declarationDelay } from "./declarationDelay";
import { Playback } from "./playback";
import { sendMoves } from "./sendMoves";

function framesFor(before: View | null, after: View, table: TableInfo) {
  const labels = new TableLabels(after.game, settings.get().suits[after.game], table);
  return BOARDS[after.game].framesFor(before, after, labels);
}

/** Shows an error as a toast. Resolves to whether the action succeeded. */
async function toastErrors(action: () => Promise<void>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    toast(errorText(error));
    return false;
  }
}

/** A table's state and its player's commands. Another table needs a new mount. */
export function useTable(transport: TableTransport) {
  const playback = useMemo(() => new Playback(framesFor, durationScale), []);
  const time = useMemo(() => new ServerTime(), []);
  const displayed = useStore(playback.displayed);
  const latest = useStore(playback.latest);
  const [status, setStatus] = useState<ConnectionStatus>("connecting");
  const [sending, setSending] = useState(false);
  const [held, setHeld] = useState<{ card?: string } | null>(null);
  // A ref, because a second click can arrive before `sending` is rendered.
  const busy = useRef(false);
  const displayedAt = useMemo(
    () => performance.now(),
    [displayed?.table.seq, displayed?.table.status],
  );

  function receive(table: TableInfo) {
    time.observe(table.now);
    updateReceipt(table);
    playback.receive(table);
  }

  useEffect(() => {
    const unsubscribe = transport.subscribe({
      onTable: receive,
      onStatus: setStatus,
      onTime: (now) => time.reset(now),
    });
    return () => {
      unsubscribe();
      playback.stop();
    };
  }, []);

  async function unlessBusy(action: () => Promise<void>) {
    if (busy.current) return;
    busy.current = true;
    setSending(true);
    await toastErrors(action);
    busy.current = false;
    setSending(false);
  }

  async function move(from: TableInfo, moves: string[]) {
    const wait = declarationDelay({ table: latest ?? from, time }, performance.now() - displayedAt);
    if (wait > 0) await sleep(wait);
    let wasHeld = false;
    const outcome = await sendMoves(transport, from.seq, moves, {
      onTable(table, seq) {
        // A response that includes later moves would skip their animation, so wait for the updates.
        if (table.seq === seq || wasHeld || status !== "open") receive(table);
      },
      onHeld() {
        wasHeld = true;
        setHeld({ card: from.view?.hand.find((card) => moves[0]?.startsWith(card)) });
      },
    }).finally(() => setHeld(null));
    if (wasHeld && outcome !== "played") toast(t(`table.held.${outcome}`));
  }

  const apply = (response: Promise<TableInfo>) => toastErrors(async () => receive(await response));

  return {
    transport,
    displayed,
    /** The latest state. `displayed` may lag behind it. */
    latest,
    time,
    status,
    sending,
    /** A move that is waiting for a connection, with its card if it has one. */
    held,
    receive,
    closeSheet: () => playback.closeSheet(),
    move: (...moves: string[]) => displayed && unlessBusy(() => move(displayed.table, moves)),
    takeBack: () => latest && unlessBusy(async () => receive(await transport.takeBack(latest.seq))),
    chat: (message: Say) => apply(transport.chat(message)),
    pause: (pause: boolean) => apply(transport.pause(pause)),
    reclaimSeat: () => apply(transport.reclaimSeat()),
    resign: () => apply(transport.resign()),
    leave: async () => (await apply(transport.leave())) && navigate("/"),
    rematch: () =>
      latest && unlessBusy(async () => navigate((await transport.rematch(latest)).url)),
  };
}

export type TableController = ReturnType<typeof useTable>;
