import { useEffect, useState } from "preact/hooks";
import type { ChatLine, TableInfo } from "../../api/types";
import { t } from "../../i18n";
import { load, save, wholeNumber } from "../../lib/storage";
import { hasChat } from "../participants";
import { useIsRecent } from "../useIsRecent";

type Speaker = Pick<ChatLine, "seat" | "name">;

/** Saved in localStorage, so the field names must not change. */
interface ChatState {
  table: string;
  /** The number of the last line read. */
  read: number;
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

const byName = ({ name }: Speaker) => `name:${name}`;
const bySeat = (who: Speaker) => (who.seat === null ? byName(who) : `seat:${who.seat}`);

export function lineText({ text, phrase }: ChatLine): string {
  return phrase ? t(`table.phrase.${phrase}`) : (text ?? "");
}

/** Adds the "Bot" label to the name of a guest's bot. */
function withBotLabel({ seats }: TableInfo, line: ChatLine): ChatLine {
  const program = line.seat !== null && seats[line.seat]?.program;
  return program ? { ...line, name: t("seat.program.name", { name: line.name }) } : line;
}

/** Every other person who is seated or has sent a message. */
function speakers(table: TableInfo): Speaker[] {
  const seated = table.seats.flatMap(({ kind, name }, seat) =>
    kind === "person" && seat !== table.seat ? [{ seat, name: name ?? "" }] : [],
  );
  const unseated = table.chat.filter(({ seat, mine }) => seat === null && !mine);
  return [...new Map([...seated, ...unseated].map((who) => [bySeat(who), who])).values()];
}

/** The table's chat for this viewer, with its unread and muted state. */
export function useChat(table: TableInfo) {
  const [wanted, setWanted] = useState(false);
  const [state, setState] = useState(() => loadChatState(table.id));
  function update(change: Partial<ChatState>) {
    setState({ ...state, ...change });
    save("chat", { ...state, ...change });
  }

  const available = hasChat(table);
  const open = wanted && available;
  const isMuted = (who: Speaker) => [byName(who), bySeat(who)].some((k) => state.muted.includes(k));
  const lines = table.chat
    .filter((line) => line.mine || !(state.mutedAll || isMuted(line)))
    .map((line) => withBotLabel(table, line));
  const unread = open ? [] : lines.filter(({ mine, number }) => !mine && number > state.read);
  const newest = table.chat.at(-1)?.number ?? -1;
  useEffect(() => {
    if (open && newest > state.read) update({ read: newest });
  });
  const fresh = useIsRecent(unread.at(-1)?.number ?? null);

  function setMuted(who: Speaker, muted: boolean) {
    const others = state.muted.filter((key) => key !== byName(who) && key !== bySeat(who));
    // Mute by name while people can change seats, and by seat once they can only change names.
    const key = table.status === "waiting" ? byName(who) : bySeat(who);
    update({ muted: muted ? [...others, key] : others });
  }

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
