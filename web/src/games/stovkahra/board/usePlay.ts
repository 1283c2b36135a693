import { useState } from "preact/hooks";
import type { Declaration, StovkahraView } from "../../../api/types";
import { type BoardProps, isMyTurn } from "../../../board/board";
import { useNote } from "../../../board/useNote";
import { t } from "../../../i18n";
import { useSettings } from "../../../settings/settings";
import { refusalText } from "./labels";

/** The selection state from lifting a card to playing it, and the declaration checkboxes. */
export function usePlay({ view, labels, ready, onMove }: BoardProps<StovkahraView>) {
  const { oneTap } = useSettings();
  const [note, setNote] = useNote();
  const [raised, setRaised] = useState<string | null>(null);
  const [withheld, setWithheld] = useState<string[]>([]);
  const refusals = isMyTurn(view) ? view.refusals : {};
  const lifted = raised && view.hand.includes(raised) && !refusals[raised] ? raised : null;

  function lift(card: string | null) {
    const refusal = card && refusals[card];
    setNote(refusal ? refusalText(refusal, labels) : "");
    if (!refusal) setRaised(card);
  }

  function play(card: string) {
    if (refusals[card]) return lift(card);
    if (view.phase === "declare") return setNote(t("stovkahra.why.declaring"));
    if (!isMyTurn(view) || !view.moves.includes(card)) return setNote(t("table.wait"));
    if (!ready) return;
    lift(null);
    onMove(card);
  }

  function tap(card: string) {
    if (card === lifted || (oneTap && ready && view.moves.includes(card))) play(card);
    else lift(card);
  }

  // The key includes the deal, so that each deal starts with all its combinations ticked.
  const tickName = ({ rank }: Declaration) => `${view.deal_number}${rank}`;
  const ticked = view.combinations.filter((each) => !withheld.includes(tickName(each)));

  function toggle(combination: Declaration) {
    const name = tickName(combination);
    const others = withheld.filter((each) => each !== name);
    setWithheld(ticked.includes(combination) ? [...others, name] : others);
  }

  /** The ticked combinations go first, so that they count towards a call of "enough" too. */
  function endTurn(move: "pass" | "enough") {
    setNote("");
    onMove(...ticked.map(({ count, rank }) => `declare:${count}${rank}`), move);
  }

  return { note, lifted, dimmed: Object.keys(refusals), lift, play, tap, ticked, toggle, endTurn };
}

export type Play = ReturnType<typeof usePlay>;
