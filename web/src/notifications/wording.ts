/** A notification in words. The service worker shares this, so it uses nothing of the page. */
import type { NotificationInfo } from "../api/types";

export interface Vocabulary {
  tag: string;
  messages: Readonly<Record<string, string>>;
}

export interface Wording {
  title: string;
  body: string;
  /** The page that it opens. */
  path: string;
}

/** Keeps a name in another script from reordering its sentence. Some systems draw these marks. */
function isolate(tag: string, text: string): string {
  const mixed = tag === "ar" || /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(text);
  return mixed ? `\u2068${text}\u2069` : text;
}

export function message({ tag, messages }: Vocabulary, key: string, values: object = {}): string {
  const known = new Map(Object.entries(values));
  return (messages[`notification.${key}`] ?? "").replace(/\{\{(\w+)\}\}/g, (_, name) =>
    isolate(tag, String(known.get(name))),
  );
}

export function pathOf({ kind, table, tournament }: NotificationInfo): string {
  if (table) return `/t/${table}`;
  if (tournament) return `/tournaments/${tournament}`;
  return kind === "friend_request" ? "/friends" : "/";
}

function startTime(tag: string, seconds: number): string {
  return new Date(seconds * 1000).toLocaleString(tag === "ar" ? "ar-TN" : tag, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    numberingSystem: "latn",
  });
}

export function wording(
  vocabulary: Vocabulary,
  item: NotificationInfo,
  withdrawn = false,
): Wording {
  const say = (key: string, values?: object) => message(vocabulary, key, values);
  // The server calls an unnamed guest "Guest 1234" in every language.
  const shown = (name: string) => name.replace(/^Guest(?= \d{4}\b)/, say("guest"));
  const { kind, sender, players, round, number, regular, starts } = item;
  const values = { name: shown(sender?.name ?? ""), round };
  const names = new Intl.ListFormat(vocabulary.tag).format(
    players.map((name) => isolate(vocabulary.tag, shown(name))),
  );
  const facts = [
    regular && isolate(vocabulary.tag, regular),
    say(`game.${item.game}`),
    names && say("with", { names }),
    number && say("table", { number }),
    starts && say("starts", { time: startTime(vocabulary.tag, starts) }),
  ];
  const standing = kind === "round" && !starts ? "round.started" : kind;
  return {
    // A later release may send a kind that this one does not know.
    title: say(withdrawn ? `${kind}.withdrawn` : standing, values) || say("unknown"),
    body: facts.filter(Boolean).join(" · "),
    path: pathOf(item),
  };
}
