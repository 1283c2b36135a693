/** A match on this device, as it is stored. It can be listed without loading the rules. */
import { ownPicture } from "../api/club";
import { GAME_IDS, type GameId } from "../api/games";
import type { EndingInfo, LastMove, SeatInfo, TableSummary } from "../api/types";
import type { Level } from "../engine/bots/levels";
import { t } from "../i18n";
import { type Fields, fields } from "../lib/storage";

export const SAVED_VERSION = 1;
export const ID_PREFIX = "local";
/** The person always has the first seat. */
export const OWN_SEAT = 0;
export const RESIGNATION: EndingInfo = { reason: "resigned", winner: 1 - OWN_SEAT, seat: OWN_SEAT };

export interface LocalSetup {
  game: GameId;
  rules: Fields;
  /** Each seat's level, and null for the person. */
  levels: readonly (Level | null)[];
  runningScore: boolean;
}

/** Field names are stored data. Times are in seconds since 1970. */
export interface SavedMatch extends LocalSetup {
  version: typeof SAVED_VERSION;
  id: string;
  /** One more with each change, for optimistic locking between tabs. */
  revision: number;
  /** The first dealer and every deck follow from it. */
  secret: string;
  moves: readonly string[];
  /** For each move, the seconds since the start. */
  times: readonly number[];
  /** The seat that made each move of this deal, for takebacks. */
  movers: readonly number[];
  /** One more with each move and each takeback. */
  seq: number;
  last: LastMove | null;
  assisted: boolean;
  resigned: boolean;
  started: number;
  updated: number;

  // Copied from the match, for listings.
  toMove: number | null;
  scores: readonly [number, number];
  matchsticks: readonly [number, number];
  winner: number | null;

  /** Set once the match is over. */
  record?: string;
  /** The id of its table in the player's history. */
  uploaded?: string;
  /** The club will not take the record, or these rules cannot replay the moves. */
  fault?: "refused" | "unreadable";
}

/** A server's ids are hexadecimal, so none of them passes. */
export function isLocal(tableId: string): boolean {
  return tableId.startsWith(ID_PREFIX);
}

/** False for damaged data, and for what a later release has stored in another form. */
export function isSavedMatch(value: unknown): value is SavedMatch {
  const { version, id, game, levels, moves, times, movers, scores, matchsticks } = fields(value);
  const lists = [levels, moves, times, movers, scores, matchsticks].every(Array.isArray);
  const known = GAME_IDS.some((each) => each === game);
  return version === SAVED_VERSION && typeof id === "string" && known && lists;
}

function seatInfo(level: Level | null): SeatInfo {
  return {
    kind: level ? "bot" : "person",
    name: level ? null : t("table.you"),
    bot: level,
    picture: level ? null : ownPicture(),
    profile: null,
    program: false,
    host: !level,
    ready: true,
    offline: false,
    away: false,
    stand_in: false,
    wants_pause: false,
    weaker_moves: 0,
    blocked: false,
    challenge: null,
  };
}

export function summaryOf(saved: SavedMatch): TableSummary {
  return {
    id: saved.id,
    game: saved.game,
    rules: saved.rules,
    status: saved.record ? "finished" : "playing",
    seats: saved.levels.map(seatInfo),
    seat: OWN_SEAT,
    to_move: saved.toMove,
    scores: [...saved.scores],
    matchsticks: [...saved.matchsticks],
    winner: saved.winner,
    assisted: saved.assisted,
    origin: "offline",
    updated: saved.updated,
    turn_seconds: null,
    public: false,
    rated: null,
    tournament: null,
    replaced: [],
    previous: null,
  };
}
