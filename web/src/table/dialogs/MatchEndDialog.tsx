import "../result/result.css";

import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableTransport } from "../../api/transport";
import type { TableInfo, View } from "../../api/types";
import type { SheetProps } from "../../board/board";
import type { TableLabels } from "../../board/labels";
import { playSound } from "../../board/sounds";
import { FairCheck } from "../../fair";
import { FriendsAtTable } from "../../friends/lazy";
import { BOARDS } from "../../games/boards";
import { rich, t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { isStaticSite } from "../../lib/site";
import { isLocal } from "../../offline/saved";
import { RatingResult } from "../../rated/RatingResult";
import { Button, Dialog } from "../../ui";
import { EndNotes } from "../events/EndNotes";
import { Rematch } from "../Rematch";
import { BestPlayCards } from "../result/BestPlayCards";
import type { BestPlay } from "../result/bestPlay";
import { Standing } from "../result/Standing";
import type { TournamentParts } from "../tournamentParts";
import { SheetDialog } from "./SheetDialog";

export function resultText({ winner, seat }: TableInfo, labels: TableLabels): ComponentChild {
  if (winner === null) return t("table.over");
  if (seat === null) return rich("table.wonBy", { team: labels.team(winner) });
  return t(seat % 2 === winner ? "table.won" : "table.lost");
}

interface MatchEndDialogProps extends SheetProps<View> {
  table: TableInfo;
  transport: TableTransport;
  bestPlay: BestPlay | undefined;
  tournament: TournamentParts | undefined;
  onRematch: () => void;
  onClose: () => void;
}

export function MatchEndDialog({
  table,
  view,
  labels,
  transport,
  bestPlay,
  tournament,
  onRematch,
  onClose,
}: MatchEndDialogProps) {
  const [sheetOpen, setSheetOpen] = useState(false);
  const summary = BOARDS[view.game].summarise(view, labels);
  const lost = table.seat !== null && table.seat % 2 !== table.winner;
  const won = table.winner !== null && !lost;
  const revealed = !table.tournament?.withheld;
  useEffect(() => playSound(won ? "win" : tournament?.result ? "collect" : "lose"), [won]);
  const footer = (
    <>
      {!tournament && <Button onClick={() => navigate("/")}>{t("table.home")}</Button>}
      {table.view && revealed && !isStaticSite && (
        <a class="button button-secondary" href={`/review/${table.id}`}>
          {t("review.open")}
        </a>
      )}
      <Rematch {...{ table, onRematch }} />
      {tournament?.button}
    </>
  );
  return (
    <>
      <Dialog
        title={
          <>
            {tournament?.result || resultText(table, labels)}
            {table.assisted && <small class="badge">{t("coach.assisted")}</small>}
          </>
        }
        game={view.game}
        class={`match-end ${won ? "match-won" : ""}`}
        {...{ footer, onClose }}
      >
        <Standing {...{ view, labels, summary }} winner={table.winner} />
        <EndNotes {...{ table, labels, transport }} />
        {tournament?.notes}
        {summary.remark && <p class="result-remark">{summary.remark}</p>}
        {bestPlay && <BestPlayCards play={bestPlay} labels={labels} />}
        <RatingResult table={table} />
        {!tournament && <FriendsAtTable table={table} />}
        <div class="result-links">
          {view.last_sheet && (
            <Button
              variant="quiet"
              icon="sheet"
              aria-haspopup="dialog"
              onClick={() => setSheetOpen(true)}
            >
              {t("result.sheet")}
            </Button>
          )}
          {(table.origin === "dealt" || isLocal(table.id)) && revealed && (
            <FairCheck table={table} transport={transport} />
          )}
          {revealed && (
            <a
              class="button button-quiet"
              href={transport.recordUrl()}
              download={`${view.game}-${table.id}.json`}
            >
              {t("table.record")}
            </a>
          )}
        </div>
      </Dialog>
      {sheetOpen && (
        <SheetDialog {...{ view, labels }} turn={null} onClose={() => setSheetOpen(false)} />
      )}
    </>
  );
}
