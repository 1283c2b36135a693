import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ApiError, errorText, identity, request } from "../api/client";
import { follow, type Link } from "../api/connection";
import type { Say, TableInfo, View } from "../api/types";
import { noteHand, requestRematch } from "../fair";
import { navigate } from "../router";
import { settings } from "../settings/settings";
import { useStore } from "../store";
import { toast } from "../ui";
import { BOARDS } from "./boards";
import { ServerTime } from "./clock/time";
import { discreetWait, postMove, sleep } from "./moves";
import { Playback } from "./playback";
import { tempo } from "./tempo";
import { Voice } from "./voice";

function script(before: View | null, after: View, table: TableInfo) {
  const voice = new Voice(after.game, settings.get().suits[after.game], table);
  return BOARDS[after.game].script(before, after, voice);
}

/** Tells the player of a failure, and resolves to whether there was none. */
async function attempt(action: () => Promise<void>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    toast(errorText(error));
    return false;
  }
}

/** A live table: what to show of it, and what its player can ask of the server. */
export function useTable(id: string) {
  const path = `/api/tables/${encodeURIComponent(id)}`;
  const playback = useMemo(() => new Playback(script, tempo), []);
  const time = useMemo(() => new ServerTime(), []);
  const shown = useStore(playback.shown);
  const latest = useStore(playback.latest);
  const [link, setLink] = useState<Link>("connecting");
  const [sending, setSending] = useState(false);
  // State changes only with the next render, which is too late to stop a second click.
  const busy = useRef(false);
  const shownAt = useMemo(() => performance.now(), [shown?.table.seq, shown?.table.status]);

  function receive(table: TableInfo) {
    time.hear(table.now);
    noteHand(table);
    playback.receive(table);
  }

  useEffect(() => {
    const connect = () => follow(path, receive, setLink, (stamp) => time.reset(stamp));
    let stop = connect();
    // A socket speaks for whoever opened it, so a visitor who becomes a guest needs a new one.
    const unsubscribe = identity.subscribe(() => {
      stop();
      stop = connect();
    });
    return () => {
      unsubscribe();
      stop();
      playback.stop();
    };
  }, [id]);

  async function once(action: () => Promise<void>) {
    if (busy.current) return;
    busy.current = true;
    setSending(true);
    await attempt(action);
    busy.current = false;
    setSending(false);
  }

  async function move(from: TableInfo, moves: string[]) {
    const wait = discreetWait({ table: latest ?? from, time }, performance.now() - shownAt);
    if (wait > 0) await sleep(wait);
    let { seq } = from;
    try {
      for (const each of moves) {
        const table = await postMove(path, seq++, each);
        // An answer that already holds later moves would skip the socket's telling of them.
        if (table.seq === seq || link !== "open") receive(table);
      }
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      receive(await request("GET", path));
    }
  }

  const post = (action: string, body: object = {}) =>
    attempt(async () => receive(await request("POST", `${path}/${action}`, body)));

  return {
    shown,
    /** The table as it stands, which `shown` may not have reached. */
    latest,
    time,
    link,
    sending,
    receive,
    recordUrl: `${path}/record`,
    closeSheet: () => playback.closeSheet(),
    move: (...moves: string[]) => shown && once(() => move(shown.table, moves)),
    takeBack: () =>
      latest &&
      once(async () => receive(await request("POST", `${path}/takeback`, { seq: latest.seq }))),
    say: (say: Say) => post("chat", say),
    pause: (pause: boolean) => post("pause", { pause }),
    comeBack: () => post("return"),
    resign: () => post("resign"),
    leave: async () => (await post("leave")) && navigate("/"),
    rematch: () => latest && once(async () => navigate(`/t/${(await requestRematch(latest)).id}`)),
  };
}

export type Live = ReturnType<typeof useTable>;
