/** A local table as a value, and the pure functions that change it. They refuse as the server does. */
import { ApiError } from "../../api/client";
import type { EventInfo, TableInfo } from "../../api/types";
import { findGame } from "../../engine/games";
import { IllegalMove } from "../../engine/games/errors";
import { type Match, playAll, readRules, rewound, start } from "../../engine/games/match";
import { writeRecord } from "../../engine/record/model";
import { commit, mix, VERSION } from "../../engine/record/proof";
import {
  type LocalSetup,
  OWN_SEAT,
  RESIGNATION,
  SAVED_VERSION,
  type SavedMatch,
  summaryOf,
} from "../saved";

export interface LocalTable {
  saved: SavedMatch;
  match: Match;
}

/** Nobody else takes part in the shuffle, so no seat adds randomness. */
const entropyOf = ({ levels }: LocalSetup) => levels.map(() => "");

function deal(setup: LocalSetup, secret: string): Match {
  const game = findGame(setup.game);
  const shuffler = mix(secret, entropyOf(setup));
  return start(game, readRules(game, setup.rules), shuffler.dealer(setup.levels.length), shuffler);
}

function listingFields({ toMove, scores, matchsticks, winner }: Match) {
  return { toMove, scores, matchsticks, winner };
}

export function newTable(setup: LocalSetup, id: string, secret: string, now: number): LocalTable {
  const match = deal(setup, secret);
  const saved: SavedMatch = {
    version: SAVED_VERSION,
    id,
    game: setup.game,
    rules: { ...match.rules },
    levels: setup.levels,
    runningScore: setup.runningScore,
    revision: 0,
    secret,
    moves: [],
    times: [],
    movers: [],
    seq: 0,
    last: null,
    assisted: false,
    resigned: false,
    started: now,
    updated: now,
    ...listingFields(match),
  };
  return { saved, match };
}

/** Throws if the moves do not replay. */
export function restore(saved: SavedMatch): LocalTable {
  return { saved, match: playAll(deal(saved, saved.secret), saved.moves) };
}

function changed(
  table: LocalTable,
  now: number,
  changes: Partial<SavedMatch>,
  match = table.match,
) {
  const revision = table.saved.revision + 1;
  const saved = { ...table.saved, ...listingFields(match), revision, updated: now, ...changes };
  return {
    match,
    saved: saved.winner === null ? saved : { ...saved, record: record(saved, match) },
  };
}

function elapsed({ started }: SavedMatch, at: number): number {
  return Math.max(0, Math.round((at - started) * 10) / 10);
}

function record(saved: SavedMatch, match: Match): string {
  const iso = (at: number) => new Date(at * 1000).toISOString().replace(/\.\d+Z/, "+00:00");
  const { secret, resigned } = saved;
  const resignation = { kind: "resigned", seat: OWN_SEAT, move: saved.moves.length };
  return writeRecord({
    match,
    players: saved.levels.map((bot) => ({ name: null, bot })),
    started: iso(saved.started),
    finished: iso(saved.updated),
    assisted: saved.assisted,
    ending: resigned ? RESIGNATION : null,
    events: resigned ? [{ ...resignation, time: elapsed(saved, saved.updated) }] : [],
    moveTimes: saved.times.length ? saved.times : undefined,
    proof: { version: VERSION, commitment: commit(secret), secret, entropy: entropyOf(saved) },
  });
}

function checkSeq({ saved }: LocalTable, seq: number): void {
  if (saved.record) throw new ApiError(409, "match_over");
  if (seq !== saved.seq) throw new ApiError(409, "stale_seq");
}

function checkTurn(table: LocalTable, seq: number, seat: number): void {
  checkSeq(table, seq);
  if (table.match.toMove !== seat) throw new ApiError(409, "not_your_turn");
}

export function move(table: LocalTable, now: number, seat: number, seq: number, text: string) {
  checkTurn(table, seq, seat);
  const { saved } = table;
  let match: Match;
  try {
    match = table.match.play(text);
  } catch (error) {
    if (!(error instanceof IllegalMove)) throw error;
    throw new ApiError(422, error.reason.code, error.reason.message, error.reason.data);
  }
  const sameDeal = Boolean(match.deals.at(-1)?.moves.length);
  const changes: Partial<SavedMatch> = {
    moves: match.moves,
    times: [...saved.times, elapsed(saved, now)],
    movers: sameDeal ? [...saved.movers, seat] : [],
    seq: seq + 1,
    last: { seat, by: seat === OWN_SEAT ? "person" : "bot" },
  };
  return changed(table, now, changes, match);
}

/** Undoes the person's last turn and the replies to it. A deal that is over stays over. */
export function takeBack(table: LocalTable, now: number, seq: number): LocalTable {
  checkSeq(table, seq);
  const { moves, times, movers } = table.saved;
  let own = movers.lastIndexOf(OWN_SEAT);
  if (own < 0) throw new ApiError(409, "nothing_to_take_back");
  const earlier = moves.length - movers.length;
  // Declarations are a part of the same turn.
  while (own > 0 && findGame(table.match.game).keepsTurn(moves[earlier + own - 1] ?? "")) own--;
  const kept = earlier + own;
  const changes: Partial<SavedMatch> = {
    moves: moves.slice(0, kept),
    times: times.slice(0, kept),
    movers: movers.slice(0, own),
    seq: seq + 1,
    last: { seat: OWN_SEAT, by: "takeback" },
    assisted: true,
  };
  return changed(table, now, changes, rewound(table.match, kept));
}

export function markHint(table: LocalTable, now: number, seq: number): LocalTable {
  checkTurn(table, seq, OWN_SEAT);
  return table.saved.assisted ? table : changed(table, now, { assisted: true });
}

export function resign(table: LocalTable, now: number): LocalTable {
  checkSeq(table, table.saved.seq);
  return changed(table, now, { resigned: true, toMove: null, winner: RESIGNATION.winner });
}

export function eventsOf({ resigned, moves, updated }: SavedMatch): EventInfo[] {
  const who = { seat: OWN_SEAT, name: null, program: false, mine: true };
  return resigned ? [{ number: 0, kind: "resigned", ...who, move: moves.length, at: updated }] : [];
}

/** What the person may see. */
export function tableInfo({ saved, match }: LocalTable, now: number): TableInfo {
  const { scores, matchsticks, replaced, updated, ...outline } = summaryOf(saved);
  const seen = match.view(OWN_SEAT);
  // The rules know nothing of resigning.
  const view = saved.resigned ? { ...seen, to_move: null, moves: [] } : seen;
  const playing = outline.status === "playing";
  const events = eventsOf(saved);
  return {
    ...outline,
    view,
    legal_moves: view.moves,
    seq: saved.seq,
    revision: saved.revision,
    last_move: saved.last,
    ending: saved.resigned ? RESIGNATION : null,
    running_score: saved.runningScore,
    commitment: commit(saved.secret),
    may_ask: playing,
    may_take_back: playing && saved.movers.includes(OWN_SEAT),
    events,
    event_count: events.length,
    now,
    hosting: true,
    auto_start: true,
    paused: false,
    removed: false,
    time_left: null,
    deadline: null,
    rematch: null,
    rematch_offer: null,
    previous: null,
    chat: [],
  };
}
