import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import type { TableTransport } from "../../api/transport";
import type { TableInfo, View } from "../../api/types";
import type { SheetProps } from "../../board/board";
import type { TableLabels } from "../../board/labels";
import { playSound } from "../../board/sounds";
import { FairCheck } from "../../fair";
import { BOARDS } from "../../games/boards";
import { rich, t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { RatingResult } from "../../rated/RatingResult";
import { Button, Dialog } from "../../ui";
import { EndNotes } from "../events/EndNotes";
import { Rematch } from "../Rematch";

export function resultText({ winner, seat }: TableInfo, labels: TableLabels): ComponentChild {
  if (winner === null) return t("table.over");
  if (seat === null) return rich("table.wonBy", { team: labels.team(winner) });
  return t(seat % 2 === winner ? "table.won" : "table.lost");
}

interface MatchEndDialogProps extends SheetProps<View> {
  table: TableInfo;
  transport: TableTransport;
  onRematch: () => void;
  onClose: () => void;
}

export function MatchEndDialog({
  table,
  view,
  labels,
  transport,
  onRematch,
  onClose,
}: MatchEndDialogProps) {
  const { Sheet } = BOARDS[view.game];
  const lost = table.seat !== null && table.seat % 2 !== table.winner;
  const won = table.winner !== null && !lost;
  useEffect(() => playSound(won ? "win" : "lose"), [won]);
  const footer = (
    <>
      <Button onClick={() => navigate("/")}>{t("table.home")}</Button>
      <a
        class="button button-secondary"
        href={transport.recordUrl()}
        download={`${view.game}-${table.id}.json`}
      >
        {t("table.record")}
      </a>
      {table.view && (
        <a class="button button-secondary" href={`/review/${table.id}`}>
          {t("review.open")}
        </a>
      )}
      <Rematch {...{ table, onRematch }} />
    </>
  );
  return (
    <Dialog
      title={
        <>
          {resultText(table, labels)}
          {table.assisted && <small class="badge">{t("coach.assisted")}</small>}
        </>
      }
      game={view.game}
      class={`sheet-dialog match-end ${won ? "match-won" : ""}`}
      {...{ footer, onClose }}
    >
      <RatingResult table={table} />
      <EndNotes {...{ table, labels, transport }} />
      {!table.ending && <Sheet view={view} labels={labels} />}
      {table.origin === "dealt" && <FairCheck table={table} transport={transport} />}
    </Dialog>
  );
}
