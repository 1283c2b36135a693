import { useState } from "preact/hooks";
import type { StovkahraView } from "../../../api/types";
import { ActionButton } from "../../../board/ActionButton";
import { type BoardProps, isMyTurn } from "../../../board/board";
import { t } from "../../../i18n";
import { ConfirmDialog } from "../../../ui";
import type { Play } from "./usePlay";

interface ActionsProps {
  board: BoardProps<StovkahraView>;
  play: Play;
}

export function Actions({ board, play }: ActionsProps) {
  const { view, ready, onMove } = board;
  const [confirming, setConfirming] = useState(false);
  const allowed = (move: string) => ready && view.moves.includes(move);
  if (view.seat === null) return <ActionButton>{t("table.watching")}</ActionButton>;
  if (view.phase === "settle" && isMyTurn(view)) {
    const count = view.last_sheet?.outcome?.earned ?? 0;
    return (["add", "subtract"] as const).map((move) => (
      <ActionButton key={move} onPress={allowed(move) && (() => onMove(move))}>
        {t(`stovkahra.settle.${move}`, { count })}
      </ActionButton>
    ));
  }
  const declaresFirst = play.ticked.length > 0 ? t("stovkahra.enough.ticked") : "";
  return (
    <>
      <MainAction board={board} play={play} />
      <ActionButton kind="call" onPress={allowed("enough") && (() => setConfirming(true))}>
        {t("stovkahra.enough")}
      </ActionButton>
      {confirming && (
        <ConfirmDialog
          game="stovkahra"
          title={t("stovkahra.enough.title")}
          confirmLabel={t("stovkahra.enough")}
          onConfirm={() => {
            setConfirming(false);
            if (allowed("enough")) play.endTurn("enough");
          }}
          onClose={() => setConfirming(false)}
        >
          <p>{`${declaresFirst} ${t("stovkahra.enough.text")}`}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function MainAction({ board: { view, labels, ready }, play }: ActionsProps) {
  const { lifted, ticked } = play;
  if (!isMyTurn(view)) return <ActionButton>{t("table.wait")}</ActionButton>;
  if (view.phase === "declare") {
    const points = ticked.reduce((sum, combination) => sum + combination.points, 0);
    return (
      <ActionButton onPress={ready && (() => play.endTurn("pass"))}>
        {points > 0 ? t("stovkahra.declare", { points }) : t("stovkahra.pass")}
      </ActionButton>
    );
  }
  if (!lifted) return <ActionButton>{t("table.pickCard")}</ActionButton>;
  return (
    <ActionButton onPress={ready && (() => play.play(lifted))}>
      {t(labels.suits === "german" ? "stovkahra.play.named" : "stovkahra.play", {
        card: labels.shortCards(lifted),
      })}
    </ActionButton>
  );
}
