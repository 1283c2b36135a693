/** The procedure of "Duplicate tournaments" in docs/fair-deals.md. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { TournamentInfo } from "../../api/types";
import { commit } from "../../engine/record/proof";
import { check } from "../../fair/check";
import { fields } from "../../lib/storage";
import type { Entry } from "../storage";

type Tournament = Pick<
  TournamentInfo,
  "game" | "rules" | "rounds" | "commitment" | "secret" | "me"
>;

export interface TournamentVerdict {
  outcome: "checked" | "consistent" | "failed";
  steps: (
    | { name: "tables" | "secret" | "kept"; passed: boolean }
    | { name: "entropy"; passed: true }
  )[];
  gap: "unfinished" | "unkept" | "missing" | undefined;
}

function dealSecret(secret: string, round: number, deal: number): string {
  const label = utf8ToBytes(`hayya/duplicate/1:${round}:${deal}`);
  return bytesToHex(hmac(sha256, hexToBytes(secret), label));
}

function pooledEntropy(entropy: readonly string[]): string {
  return bytesToHex(sha256(concatBytes(...entropy.map((text) => sha256(utf8ToBytes(text))))));
}

export function revealedTables({ rounds }: Pick<Tournament, "rounds">): string[] {
  return rounds.flatMap(({ matches }) => matches.flatMap(({ deals }) => deals.map((d) => d.table)));
}

/** Whether a record's decks follow from this commitment and from this entropy alone. */
function follows(
  tournament: Tournament,
  record: unknown,
  commitment: string,
  pooled: string,
): boolean {
  const { entropy } = fields(fields(record).proof);
  const expected = Array.from({ length: Number(tournament.rules.players ?? 4) }, (_, seat) =>
    seat === 0 ? pooled : "",
  );
  const seats = expected.map(() => ({ kind: "person" as const }));
  const table = { game: tournament.game, rules: tournament.rules, seat: null, seats, commitment };
  const same = JSON.stringify(entropy) === JSON.stringify(expected);
  return same && check(record, table, undefined).outcome !== "failed";
}

/** `records` holds the record of each of `revealedTables`. */
export function checkTournament(
  tournament: Tournament,
  records: ReadonlyMap<string, unknown>,
  kept: Entry | undefined,
): TournamentVerdict {
  const { secret, rounds } = tournament;
  const tables = rounds.every((round, at) =>
    round.pars.every((_, deal) => {
      const played = round.matches.flatMap(({ deals }) => deals.slice(deal, deal + 1));
      const found = played.map(({ table }) => records.get(table));
      // Until the secret is out, the tables can only be held to one another.
      const commitment = secret
        ? commit(dealSecret(secret, at + 1, deal + 1))
        : String(fields(fields(found[0]).proof).commitment);
      const pooled = pooledEntropy(round.entropy);
      return found.every((record) => follows(tournament, record, commitment, pooled));
    }),
  );
  const steps: TournamentVerdict["steps"] = [{ name: "tables", passed: tables }];
  if (secret) steps.push({ name: "secret", passed: commit(secret) === tournament.commitment });
  const own = rounds.filter(({ matches }) =>
    matches.some(({ entrants }) => entrants.includes(tournament.me?.entrant ?? "")),
  );
  if (kept) steps.push({ name: "kept", passed: kept.commitment === tournament.commitment });
  // The server takes no entropy from a substitute or a second device, so its lack proves no fault.
  const mixed =
    kept && own.length > 0 && own.every(({ entropy }) => entropy.includes(kept.entropy));
  if (mixed) steps.push({ name: "entropy", passed: true });
  const missing = kept && own.length > 0 ? "missing" : "unkept";
  const gap = !secret ? "unfinished" : mixed ? undefined : missing;
  const passed = steps.every((step) => step.passed);
  return { outcome: !passed ? "failed" : gap ? "consistent" : "checked", steps, gap };
}
