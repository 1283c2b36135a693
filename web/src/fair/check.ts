import type { TableInfo } from "../api/types";
import { dealing as chkobba } from "../games/chkobba/dealing";
import { dealing as stovkahra } from "../games/stovkahra/dealing";
import { fields } from "../storage";
import type { Dealing, DeckUse } from "./dealing";
import { commit, deck, firstDealer, mix } from "./draws";
import { cardsOf, type Kept } from "./kept";

const DEALINGS: Record<string, Dealing> = { chkobba, stovkahra };

type StepName = "proof" | "secret" | "kept" | "entropy" | "bots" | "dealer" | "decks" | "hands";

interface Step {
  name: StepName;
  holds: boolean;
  count?: number;
}

export interface Verdict {
  /** "consistent" means only that the record agrees with itself. */
  outcome: "checked" | "consistent" | "failed";
  steps: Step[];
  /** Why this device could not vouch for the deal. */
  gap?: "watched" | "unkept" | "blind";
  /** A computer player's seat has entropy, and this device did not see who sat there first. */
  unexplained?: boolean;
  proof?: { commitment: string; secret: string };
}

type Checked = Pick<TableInfo, "game" | "rules" | "seat" | "seats" | "commitment">;

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((each) => typeof each === "string");
}

function read(record: unknown, seats: number) {
  const { proof, dealer, decks, moves } = fields(record);
  const { version, commitment, secret, entropy } = fields(proof);
  if (version !== 1 || typeof commitment !== "string") return undefined;
  if (typeof secret !== "string" || !/^[0-9a-f]{64}$/.test(secret)) return undefined;
  if (!isTexts(entropy) || entropy.length !== seats) return undefined;
  if (typeof dealer !== "number" || !isTexts(moves)) return undefined;
  if (!Array.isArray(decks) || decks.length === 0 || !decks.every(isTexts)) return undefined;
  return { commitment, secret, entropy, dealer, decks, moves };
}

function handsStep(shown: Record<string, string>, uses: DeckUse[], seat: number): Step[] {
  const deals = uses.flatMap(({ hands }) => (hands ? [hands[seat] ?? []] : []));
  const seen = Object.entries(shown);
  const holds = seen.every(([deal, cards]) =>
    cardsOf(cards).every((card) => deals[Number(deal) - 1]?.includes(card)),
  );
  return seen.length ? [{ name: "hands", holds, count: seen.length }] : [];
}

/** Deals the match again from its record's proof, and holds that against what was kept. */
export function check(record: unknown, table: Checked, kept: Kept | undefined): Verdict {
  const { seat, seats } = table;
  const dealing = DEALINGS[table.game];
  const told = read(record, seats.length);
  if (!told || !dealing) return { outcome: "failed", steps: [{ name: "proof", holds: false }] };

  const { commitment, secret, entropy, decks } = told;
  const key = mix(secret, entropy);
  const uses = dealing.uses({ ...told, rules: table.rules });
  const dealt = uses?.map(({ tricks }, number) => deck(key, number, dealing.cards, tricks));
  const steps: Step[] = [
    { name: "secret", holds: commit(secret) === commitment && commitment === table.commitment },
    { name: "dealer", holds: firstDealer(key, seats.length) === told.dealer },
    { name: "decks", holds: JSON.stringify(dealt) === JSON.stringify(decks), count: decks.length },
  ];
  if (kept) steps.push({ name: "kept", holds: commit(secret) === kept.commitment });
  if (kept && seat !== null) {
    steps.push({ name: "entropy", holds: entropy[seat] === kept.entropy });
    steps.push(...handsStep(kept.hands ?? {}, uses ?? [], seat));
  }
  if (kept?.bots?.length) {
    steps.push({ name: "bots", holds: kept.bots.every((bot) => entropy[bot] === "") });
  }

  const gap = seat === null ? "watched" : !kept ? "unkept" : kept.blind ? "blind" : undefined;
  const sound = steps.every(({ holds }) => holds);
  const unexplained = !kept?.bots && seats.some(({ kind }, at) => kind === "bot" && entropy[at]);
  return {
    outcome: !sound ? "failed" : gap || unexplained ? "consistent" : "checked",
    steps,
    gap,
    unexplained,
    proof: { commitment: kept?.commitment ?? commitment, secret },
  };
}
