import type { ChkobbaView, StovkahraView, View } from "../api/types";
import type { MessageKey } from "../i18n";

export interface Race {
  name: MessageKey;
  /** Per team. */
  counts: readonly [number, number];
  /** The count that wins the race. */
  goal: number;
}

/** What a player with a perfect memory would know of this deal. */
export interface Tracking {
  ranks: string;
  gone: string[];
  /** In the viewer's hand, face up on the felt, or dealt face up. */
  visible: string[];
  races: Race[];
  trumps?: { suit: string; out: number };
}

function chkobba({ plays, hand, table, tally }: ChkobbaView): Tracking {
  return {
    ranks: "A234567QJK",
    gone: plays.flatMap(({ card, takes }) => (takes.length > 0 ? [card, ...takes] : [])),
    visible: [...hand, ...table],
    races: [
      { name: "chkobba.sheet.karta", counts: tally.cards, goal: 21 },
      { name: "chkobba.sheet.dinari", counts: tally.diamonds, goal: 6 },
      { name: "chkobba.sheet.barmila", counts: tally.sevens, goal: 3 },
      { name: "coach.tracker.sixes", counts: tally.sixes, goal: 3 },
      {
        name: "chkobba.sheet.hayya",
        counts: [Number(tally.hayya === 0), Number(tally.hayya === 1)],
        goal: 1,
      },
    ],
  };
}

function stovkahra(view: StovkahraView): Tracking {
  const { tricks, trick, hand, trump_card, open_cards, scores } = view;
  const ranks = "AKQJT987";
  const gone = tricks.flatMap(({ cards }) => cards);
  const faceUp = [trump_card, ...open_cards].filter((card) => !gone.includes(card));
  const suit = trump_card.charAt(1);
  // A trump that lies face up in another hand is in sight, and still out.
  const notOut = [...gone, ...hand, ...trick].filter((card) => card.endsWith(suit));
  return {
    ranks,
    gone,
    visible: [...new Set([...hand, ...trick, ...faceUp])],
    races: [{ name: "coach.tracker.hundred", counts: scores, goal: 100 }],
    trumps: { suit, out: ranks.length - notOut.length },
  };
}

export function track(view: View): Tracking {
  return view.game === "chkobba" ? chkobba(view) : stovkahra(view);
}
