import { useEffect, useState } from "preact/hooks";
import type { ChatLine, TableInfo } from "../../api/types";
import { t } from "../../i18n";
import { load, save, wholeNumber } from "../../storage";
import { hasChat } from "../company";
import { usePassing } from "../usePassing";

type Speaker = Pick<ChatLine, "seat" | "name">;

interface Kept {
  table: string;
  /** The number of the last line read. */
  read: number;
  muted: string[];
  mutedAll: boolean;
}

/** Muting everyone holds for every table; the rest is kept for the latest one. */
function recall(table: string): Kept {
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

/** A bot is called one in chat too. */
function signed({ seats }: TableInfo, line: ChatLine): ChatLine {
  const program = line.seat !== null && seats[line.seat]?.program;
  return program ? { ...line, name: t("seat.program.name", { name: line.name }) } : line;
}

/** Everyone else who sits here or has spoken. */
function speakers(table: TableInfo): Speaker[] {
  const seated = table.seats.flatMap(({ kind, name }, seat) =>
    kind === "person" && seat !== table.seat ? [{ seat, name: name ?? "" }] : [],
  );
  const standing = table.chat.filter(({ seat, mine }) => seat === null && !mine);
  return [...new Map([...seated, ...standing].map((who) => [bySeat(who), who])).values()];
}

/** What this viewer hears of the table's talk, and has read of it. */
export function useChat(table: TableInfo) {
  const [wanted, setWanted] = useState(false);
  const [kept, setKept] = useState(() => recall(table.id));
  function keep(change: Partial<Kept>) {
    setKept({ ...kept, ...change });
    save("chat", { ...kept, ...change });
  }

  const available = hasChat(table);
  const open = wanted && available;
  const isMuted = (who: Speaker) => [byName(who), bySeat(who)].some((k) => kept.muted.includes(k));
  const lines = table.chat
    .filter((line) => line.mine || !(kept.mutedAll || isMuted(line)))
    .map((line) => signed(table, line));
  const unread = open ? [] : lines.filter(({ mine, number }) => !mine && number > kept.read);
  const newest = table.chat.at(-1)?.number ?? -1;
  useEffect(() => {
    if (open && newest > kept.read) keep({ read: newest });
  });
  const fresh = usePassing(unread.at(-1)?.number ?? null);

  function setMuted(who: Speaker, muted: boolean) {
    const others = kept.muted.filter((key) => key !== byName(who) && key !== bySeat(who));
    // Before the match people change seats; during it they can only change names.
    const key = table.status === "waiting" ? byName(who) : bySeat(who);
    keep({ muted: muted ? [...others, key] : others });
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
    mutedAll: kept.mutedAll,
    setMutedAll: (mutedAll: boolean) => keep({ mutedAll }),
  };
}

export type Chat = ReturnType<typeof useChat>;
