import { useState } from "preact/hooks";
import type { ChkobbaView, Choice } from "../../../api/types";
import { type BoardProps, isMyTurn } from "../../../board/board";
import { useNote } from "../../../board/useNote";
import { t } from "../../../i18n";
import { useSettings } from "../../../settings/settings";
import { captureValue, fitting, pick, whyNot } from "./selection";

interface Selection {
  card: string;
  /** Table cards tapped to narrow the captures. */
  picked: string[];
  /** The capture tapped in the list. */
  move?: string;
}

/** The selection state from lifting a card to playing it. */
export function useCapture({ view, labels, ready, onMove }: BoardProps<ChkobbaView>) {
  const { oneTap } = useSettings();
  const [note, setNote] = useNote();
  const [stored, setStored] = useState<Selection | null>(null);
  const selection = stored && view.hand.includes(stored.card) ? stored : null;
  const lifted = selection?.card ?? null;
  const picked = selection?.picked ?? [];

  const optionsOf = (card: string | null) =>
    isMyTurn(view) ? view.choices.filter((choice) => choice.card === card) : [];
  const only = (choices: Choice[]) => (choices.length === 1 ? choices[0] : undefined);
  const options = optionsOf(lifted);
  const fits = fitting(options, picked);
  const chosen = only(fits) ?? fits.find(({ move }) => move === selection?.move);

  function select(next: Selection | null) {
    setNote("");
    setStored(next);
  }

  function play(choice: Choice | undefined) {
    if (!choice || !ready) return;
    select(null);
    onMove(choice.move);
  }

  function lift(card: string) {
    if (card !== lifted) select({ card, picked: [] });
  }

  function tapHand(card: string) {
    lift(card);
    if (card !== lifted) {
      if (oneTap) play(only(optionsOf(card)));
    } else if (chosen) play(chosen);
    else setNote(fits.length > 1 ? t("chkobba.choose", { count: fits.length }) : t("table.wait"));
  }

  function tapTable(card: string) {
    if (view.seat === null) return;
    if (!isMyTurn(view)) return setNote(t("table.wait"));
    if (!lifted) return setNote(t("chkobba.why.noCard"));
    const picks = pick(options, picked, card);
    if (picks) return select({ card: lifted, picked: picks });
    const why = whyNot(options, lifted, card);
    setNote(
      t(`chkobba.why.${why}`, { card: labels.shortCards(card), value: captureValue(lifted) }),
    );
  }

  function drop(card: string, onto: string | null) {
    if (card !== lifted) return;
    if (!isMyTurn(view)) return setNote(t("table.wait"));
    if (!onto || options.length === 1 || chosen?.takes.includes(onto)) return play(chosen);
    tapTable(onto);
    const picks = pick(options, picked, onto);
    if (picks) play(only(fitting(options, picks)));
  }

  return {
    note,
    lifted,
    picked,
    options,
    fits,
    chosen,
    lift,
    tapHand,
    tapTable,
    drop,
    play,
    choose: ({ card, move }: Choice) => select({ card, picked, move }),
    cancel: () => select(null),
  };
}

export type Capture = ReturnType<typeof useCapture>;
