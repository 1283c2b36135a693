/** What a record holds, and how it is written. docs/records.md describes the format. */

import type { EndingInfo } from "../../api/types";
import { type Match, publicMoves } from "../games/match";
import type { Proof } from "./proof";

const FORMAT = 1;

export interface MatchRecord {
  match: Match;
  players?: readonly { name: string | null; bot: string | null }[];
  /** ISO 8601. */
  started?: string;
  finished?: string;
  /** How the match ended before the rules ended it. */
  ending?: EndingInfo | null;
  proof?: Proof;
  /** A player asked for a hint or took a move back. */
  assisted?: boolean;
  /** `move` is how many moves had been made, and `time` the seconds since the start. */
  events?: readonly { kind: string; seat: number; move: number; time: number | null }[];
  /** For each move, the seconds since the start, if they are known. */
  moveTimes?: readonly (number | null)[];
}

/** It shows every card dealt, so keep it from players until the end. */
export function writeRecord(record: MatchRecord): string {
  const { match, ending } = record;
  return formatJson({
    ...header(record),
    finished: record.finished,
    ending: ending ? { ...ending, seat: ending.seat ?? undefined } : undefined,
    proof: record.proof,
    decks: match.deals.map((deal) => deal.deck),
    moves: match.moves,
    move_times: record.moveTimes,
  });
}

/** The record of a running match. It lists only fields that reveal no hidden card. */
export function writeRunning(record: MatchRecord): string {
  const moves = publicMoves(record.match);
  const withheld = record.match.moves.length - moves.length;
  return formatJson({ ...header(record), running: true, decks: [], withheld, moves });
}

function header({ match, players, started, assisted, events }: MatchRecord) {
  return {
    format: FORMAT,
    game: match.game,
    rules: match.rules,
    dealer: match.firstDealer,
    players,
    started,
    assisted: assisted || undefined,
    events: events?.length ? events : undefined,
  };
}

/** One field a line and one deck or event a line, so that a person can read and edit it. */
function formatJson(fields: object): string {
  const inline = (value: unknown) =>
    JSON.stringify(value, null, 1).replace(/,\n */g, ", ").replace(/\n */g, "");
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) =>
      ["decks", "events"].includes(name) && value.length
        ? `  "${name}": [\n    ${value.map(inline).join(",\n    ")}\n  ]`
        : `  "${name}": ${inline(value)}`,
    );
  return `{\n${lines.join(",\n")}\n}\n`;
}
