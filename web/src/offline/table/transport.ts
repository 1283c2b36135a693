/** The table's page over a match on this device. With the rules, it is loaded on demand. */
import { ApiError } from "../../api/client";
import type { TableTransport } from "../../api/transport";
import { askHint } from "../../engine/computer";
import { t } from "../../i18n";
import { randomHex } from "../../lib/random";
import { isStaticSite } from "../../lib/site";
import { ID_PREFIX, type LocalSetup, OWN_SEAT } from "../saved";
import { deleteMatch, loadMatches, saveMatch } from "../storage";
import { eventsOf, markHint, move, newTable, resign, tableInfo, takeBack } from "./play";
import { now, Room } from "./room";

/** Their results can still be opened. A match that has yet to reach the club is never deleted. */
const FINISHED_KEPT = 20;

const transports = new Map<string, TableTransport>();

async function deleteOldMatches(): Promise<void> {
  const done = (await loadMatches()).filter(
    (each) => each.uploaded || (isStaticSite && each.record),
  );
  for (const { id } of done.slice(FINISHED_KEPT)) await deleteMatch(id);
}

/** Resolves to the new table's page. */
export async function createLocalTable(setup: LocalSetup): Promise<string> {
  const { saved } = newTable(setup, ID_PREFIX + randomHex(10), randomHex(32), now());
  await saveMatch(saved);
  void deleteOldMatches();
  return `/t/${saved.id}`;
}

/** The page offers none of these where one person plays the computer with no clock. */
async function unavailable(): Promise<never> {
  throw new ApiError(0, "offline");
}

function createTransport(room: Room): TableTransport {
  let recordUrl: string | undefined;
  return {
    subscribe: (listener) => room.subscribe(listener),
    fetch: async () => tableInfo(await room.read(), now()),
    async events() {
      const events = eventsOf((await room.read()).saved);
      return { events, event_count: events.length, played_for_you: [] };
    },

    move: (seq, text) => room.change((table, at) => move(table, at, OWN_SEAT, seq, text)),
    takeBack: (seq) => room.change((table, at) => takeBack(table, at, seq)),
    async hint(seq) {
      const { view } = await room.change((table, at) => markHint(table, at, seq));
      const hint = view && (await askHint(view).catch(() => null));
      if (!hint) throw new ApiError(0, "no_computer", t("offline.hintFailed"));
      return hint;
    },
    resign: () => room.change(resign),
    rematch: async () => ({ url: await createLocalTable((await room.read()).saved) }),

    async record() {
      const { record } = (await room.read()).saved;
      if (!record) throw new ApiError(409, "not_finished");
      return JSON.parse(record);
    },
    recordUrl() {
      const record = room.saved?.record;
      if (record)
        recordUrl ??= URL.createObjectURL(new Blob([record], { type: "application/json" }));
      return recordUrl ?? "";
    },

    chat: unavailable,
    pause: unavailable,
    declineRematch: unavailable,
    join: unavailable,
    leave: unavailable,
    reclaimSeat: unavailable,
    block: unavailable,
    invite: unavailable,
    start: unavailable,
    close: unavailable,
    giveSeat: unavailable,
    swapSeats: unavailable,
    makeHost: unavailable,
  };
}

export function localTransport(id: string): TableTransport {
  const transport = transports.get(id) ?? createTransport(new Room(id));
  transports.set(id, transport);
  return transport;
}
