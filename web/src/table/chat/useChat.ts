import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ChatLine, TableInfo } from "../../api/types";
import { t } from "../../i18n";
import { load, save, wholeNumber } from "../../lib/storage";
import { hasChat } from "../participants";
import { useIsRecent } from "../useIsRecent";
import { loadMuted, mutedByRelease1, type Speaker, saveMuted, speakers } from "./muting";

/** Saved in localStorage, so the field names must not change. */
interface ChatState {
  table: string;
  /** The number of the last line read. */
  read: number;
  /** From release 1.0.0. They are turned into public ids when their table is opened. */
  muted: string[];
  mutedAll: boolean;
}

/** `mutedAll` applies to every table. The other fields are saved for the latest table only. */
export function loadChatState(table: string): ChatState {
  const stored = load("chat");
  const { read, muted } = stored.table === table ? stored : { read: -1, muted: [] };
  return {
    table,
    read: wholeNumber(read, -1, Infinity, -1),
    muted: Array.isArray(muted) ? muted.map(String) : [],
    mutedAll: stored.mutedAll === true,
  };
}

export function lineText({ text, phrase }: ChatLine): string {
  return phrase ? t(`table.phrase.${phrase}`) : (text ?? "");
}

/** Adds the "Bot" label to the name of a guest's bot. */
function withBotLabel({ seats }: TableInfo, line: ChatLine): ChatLine {
  const program = line.seat !== null && seats[line.seat]?.program;
  return program ? { ...line, name: t("seat.program.name", { name: line.name }) } : line;
}

/** The table's chat for this viewer, with its unread and muted state. */
export function useChat(table: TableInfo) {
  const [wanted, setWanted] = useState(false);
  const [state, setState] = useState(() => loadChatState(table.id));
  function update(change: Partial<ChatState>) {
    setState({ ...state, ...change });
    save("chat", { ...state, ...change });
  }

  const [muted, setMutedIds] = useState(loadMuted);
  const setMuted = (who: Speaker, mute: boolean) =>
    setMutedIds((known) => saveMuted(who.profile, mute, known));
  useLayoutEffect(() => {
    if (state.muted.length === 0) return;
    for (const who of mutedByRelease1(table, state.muted)) setMuted(who, true);
    update({ muted: [] });
  }, []);

  const available = hasChat(table);
  const open = wanted && available;
  const isMuted = (who: Speaker) => muted.includes(who.profile);
  const lines = table.chat
    .filter((line) => line.mine || !(state.mutedAll || isMuted(line)))
    .map((line) => withBotLabel(table, line));
  const unread = open ? [] : lines.filter(({ mine, number }) => !mine && number > state.read);
  const newest = table.chat.at(-1)?.number ?? -1;
  useEffect(() => {
    if (open && newest > state.read) update({ read: newest });
  });
  const fresh = useIsRecent(unread.at(-1)?.number ?? null);

  return {
    available,
    open,
    setOpen: setWanted,
    canWrite: table.seat !== null || table.hosting,
    phrasesOnly: table.rated !== null,
    lines,
    unread: unread.length,
    /** The line that has just arrived while the chat is closed. */
    latest: fresh ? unread.at(-1) : undefined,
    speakers: speakers(table),
    isMuted,
    setMuted,
    mutedAll: state.mutedAll,
    setMutedAll: (mutedAll: boolean) => update({ mutedAll }),
  };
}

export type Chat = ReturnType<typeof useChat>;
