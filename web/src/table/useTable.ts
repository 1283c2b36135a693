import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ApiError, errorText, request } from "../api/client";
import type { TableInfo, View } from "../api/types";
import { navigate } from "../router";
import { settings } from "../settings/settings";
import { useStore } from "../store";
import { toast } from "../ui";
import { BOARDS } from "./boards";
import { follow, type Link } from "./connection";
import { Playback } from "./playback";
import { tempo } from "./tempo";
import { Voice } from "./voice";

const RETRY_MS = [400, 1200, 3000];

function script(before: View | null, after: View, table: TableInfo) {
  const voice = new Voice(after.game, settings.get().suits[after.game], table);
  return BOARDS[after.game].script(before, after, voice);
}

/** Sending a move again is safe: the server takes each `seq` once. */
async function postMove(path: string, seq: number, move: string): Promise<TableInfo> {
  const post = () => request<TableInfo>("POST", `${path}/moves`, { seq, move });
  for (const pause of RETRY_MS) {
    try {
      return await post();
    } catch (error) {
      const passing = error instanceof ApiError && (error.status === 0 || error.status > 501);
      if (!passing) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return post();
}

/** A live table: what to show of it, and what its player can ask of the server. */
export function useTable(id: string) {
  const path = `/api/tables/${encodeURIComponent(id)}`;
  const playback = useMemo(() => new Playback(script, tempo), []);
  const shown = useStore(playback.shown);
  const [link, setLink] = useState<Link>("connecting");
  const [sending, setSending] = useState(false);
  // State changes only with the next render, which is too late to stop a second click.
  const busy = useRef(false);

  useEffect(() => {
    const stop = follow(id, (table) => playback.receive(table), setLink);
    return () => {
      stop();
      playback.stop();
    };
  }, [id, playback]);

  async function send(action: () => Promise<void>) {
    if (busy.current) return;
    busy.current = true;
    setSending(true);
    try {
      await action();
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) await catchUp();
      else toast(errorText(error));
    } finally {
      busy.current = false;
      setSending(false);
    }
  }

  async function catchUp() {
    try {
      playback.receive(await request("GET", path));
    } catch (error) {
      toast(errorText(error));
    }
  }

  return {
    shown,
    link,
    sending,
    recordUrl: `${path}/record`,
    closeSheet: () => playback.closeSheet(),
    move: (...moves: string[]) =>
      send(async () => {
        let seq = shown?.table.seq ?? 0;
        for (const move of moves) {
          const table = await postMove(path, seq++, move);
          // An answer that already holds later moves would skip the socket's telling of them.
          if (table.seq === seq || link !== "open") playback.receive(table);
        }
      }),
    resign: () => send(async () => playback.receive(await request("POST", `${path}/resign`, {}))),
    rematch: () =>
      send(async () => {
        const next = await request<TableInfo>("POST", `${path}/rematch`, {});
        navigate(`/t/${next.id}`);
      }),
  };
}
