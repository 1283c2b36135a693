import type { SeatInfo, TableInfo, TournamentTable } from "../api/types";
import { commit, mix } from "../engine/record/proof";
import { dealing as chkobba } from "../games/chkobba/dealing";
import type { Dealing, DeckUse } from "../games/dealing";
import { dealing as stovkahra } from "../games/stovkahra/dealing";
import { fields } from "../lib/storage";
import { cardsOf, type Receipt } from "./receipts";

const DEALINGS: Record<string, Dealing> = { chkobba, stovkahra };

type StepName = "proof" | "secret" | "kept" | "entropy" | "bots" | "dealer" | "decks" | "hands";

interface Step {
  name: StepName;
  passed: boolean;
  count?: number;
}

export interface Verdict {
  /** "consistent" means only that the record agrees with itself. */
  outcome: "checked" | "consistent" | "failed";
  steps: Step[];
  /** Why this device could not fully verify the deal. */
  gap?: "watched" | "unkept" | "blind" | "duplicate" | "local";
  /**
   * A computer player's seat has entropy, and this device did not see who had the seat at the
   * start.
   */
  unexplained?: boolean;
  proof?: { commitment: string; secret: string };
}

interface Checked extends Pick<TableInfo, "game" | "rules" | "seat" | "commitment"> {
  seats: readonly Pick<SeatInfo, "kind">[];
  origin?: TableInfo["origin"];
  tournament?: Pick<TournamentTable, "deal"> | null;
}

function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((each) => typeof each === "string");
}

function parseRecord(record: unknown, seats: number) {
  const { proof, dealer, decks, moves } = fields(record);
  const { version, commitment, secret, entropy } = fields(proof);
  if (version !== 1 || typeof commitment !== "string") return undefined;
  if (typeof secret !== "string" || !/^[0-9a-f]{64}$/.test(secret)) return undefined;
  if (!isStrings(entropy) || entropy.length !== seats) return undefined;
  if (typeof dealer !== "number" || !isStrings(moves)) return undefined;
  if (!Array.isArray(decks) || decks.length === 0 || !decks.every(isStrings)) return undefined;
  return { commitment, secret, entropy, dealer, decks, moves };
}

function handsStep(shown: Record<string, string>, uses: DeckUse[], seat: number): Step[] {
  const deals = uses.flatMap(({ hands }) => (hands ? [hands[seat] ?? []] : []));
  const seen = Object.entries(shown);
  const passed = seen.every(([deal, cards]) =>
    cardsOf(cards).every((card) => deals[Number(deal) - 1]?.includes(card)),
  );
  return seen.length ? [{ name: "hands", passed, count: seen.length }] : [];
}

/** Repeats the deal from the record's proof, and compares it with this device's receipt. */
export function check(record: unknown, table: Checked, receipt: Receipt | undefined): Verdict {
  const { seat, seats } = table;
  const dealing = DEALINGS[table.game];
  const parsed = parseRecord(record, seats.length);
  if (!parsed || !dealing) return { outcome: "failed", steps: [{ name: "proof", passed: false }] };

  const { commitment, secret, entropy, decks } = parsed;
  const shuffler = mix(secret, entropy);
  const uses = dealing.uses({ ...parsed, rules: table.rules });
  const dealt = uses?.map(({ tricks }, number) =>
    shuffler.deck(number, { cards: dealing.cards, tricks }),
  );
  const steps: Step[] = [
    { name: "secret", passed: commit(secret) === commitment && commitment === table.commitment },
    { name: "dealer", passed: shuffler.dealer(seats.length) === parsed.dealer },
    { name: "decks", passed: JSON.stringify(dealt) === JSON.stringify(decks), count: decks.length },
  ];
  if (receipt) steps.push({ name: "kept", passed: commit(secret) === receipt.commitment });
  // Duplicate's tables share their cards, so no seat takes its player's entropy.
  const shared = Boolean(table.tournament?.deal);
  if (receipt && seat !== null) {
    if (!shared) steps.push({ name: "entropy", passed: entropy[seat] === receipt.entropy });
    steps.push(...handsStep(receipt.hands ?? {}, uses ?? [], seat));
  }
  if (receipt?.bots?.length) {
    steps.push({ name: "bots", passed: receipt.bots.every((bot) => entropy[bot] === "") });
  }

  const own = seat === null ? "watched" : !receipt ? "unkept" : receipt.blind ? "blind" : undefined;
  const gap = table.origin === "offline" ? "local" : shared ? "duplicate" : own;
  const allPassed = steps.every(({ passed }) => passed);
  const unexplained = !receipt?.bots && seats.some(({ kind }, at) => kind === "bot" && entropy[at]);
  return {
    outcome: !allPassed ? "failed" : gap || unexplained ? "consistent" : "checked",
    steps,
    gap,
    unexplained,
    proof: { commitment: receipt?.commitment ?? commitment, secret },
  };
}
