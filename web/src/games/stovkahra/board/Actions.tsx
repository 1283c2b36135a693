import { useState } from "preact/hooks";
import type { StovkahraView } from "../../../api/types";
import { t } from "../../../i18n";
import { Action } from "../../../table/Action";
import { type BoardProps, isMyTurn } from "../../../table/board";
import { Confirm } from "../../../table/Confirm";
import type { Play } from "./usePlay";

interface ActionsProps {
  board: BoardProps<StovkahraView>;
  play: Play;
}

export function Actions({ board, play }: ActionsProps) {
  const { view, ready, onMove } = board;
  const [asking, setAsking] = useState(false);
  const allowed = (move: string) => ready && view.moves.includes(move);
  if (view.seat === null) return <Action>{t("table.watching")}</Action>;
  if (view.phase === "settle" && isMyTurn(view)) {
    const count = view.last_sheet?.outcome?.earned ?? 0;
    return (["add", "subtract"] as const).map((move) => (
      <Action key={move} onPress={allowed(move) && (() => onMove(move))}>
        {t(`stovkahra.settle.${move}`, { count })}
      </Action>
    ));
  }
  const declaresFirst = play.ticked.length > 0 ? t("stovkahra.enough.ticked") : "";
  return (
    <>
      <MainAction board={board} play={play} />
      <Action kind="side" onPress={allowed("enough") && (() => setAsking(true))}>
        {t("stovkahra.enough")}
      </Action>
      {asking && (
        <Confirm
          game="stovkahra"
          title={t("stovkahra.enough.title")}
          text={`${declaresFirst} ${t("stovkahra.enough.text")}`}
          verb={t("stovkahra.enough")}
          onConfirm={() => allowed("enough") && play.endTurn("enough")}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function MainAction({ board: { view, voice, ready }, play }: ActionsProps) {
  const { lifted, ticked } = play;
  if (!isMyTurn(view)) return <Action>{t("table.wait")}</Action>;
  if (view.phase === "declare") {
    const points = ticked.reduce((sum, combination) => sum + combination.points, 0);
    return (
      <Action onPress={ready && (() => play.endTurn("pass"))}>
        {points > 0 ? t("stovkahra.declare", { points }) : t("stovkahra.pass")}
      </Action>
    );
  }
  if (!lifted) return <Action>{t("table.pickCard")}</Action>;
  return (
    <Action onPress={ready && (() => play.play(lifted))}>
      {t("stovkahra.play", { card: voice.signs(lifted) })}
    </Action>
  );
}
