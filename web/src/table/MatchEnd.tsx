import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import type { TableInfo, View } from "../api/types";
import { rich, t } from "../i18n";
import { navigate } from "../router";
import { Button, Dialog } from "../ui";
import type { SheetProps } from "./board";
import { BOARDS } from "./boards";
import { playSound } from "./sounds";
import type { Voice } from "./voice";

export function verdict({ winner, seat }: TableInfo, voice: Voice): ComponentChild {
  if (winner === null) return t("table.over");
  if (seat === null) return rich("table.wonBy", { team: voice.team(winner) });
  return t(seat % 2 === winner ? "table.won" : "table.lost");
}

interface MatchEndProps extends SheetProps<View> {
  table: TableInfo;
  recordUrl: string;
  onRematch: () => void;
  onClose: () => void;
}

export function MatchEnd({ table, view, voice, recordUrl, onRematch, onClose }: MatchEndProps) {
  const { Sheet } = BOARDS[view.game];
  const lost = table.seat !== null && table.seat % 2 !== table.winner;
  useEffect(() => playSound(lost ? "lose" : "win"), [lost]);
  const footer = (
    <>
      <Button onClick={() => navigate("/")}>{t("table.home")}</Button>
      <a
        class="button button-secondary"
        href={recordUrl}
        download={`${view.game}-${table.id}.json`}
      >
        {t("table.record")}
      </a>
      {table.seat !== null && (
        <Button variant="primary" autofocus onClick={onRematch}>
          {t("table.rematch")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={verdict(table, voice)}
      game={view.game}
      class={`sheet-dialog match-end ${lost ? "" : "match-won"}`}
      {...{ footer, onClose }}
    >
      {table.ending ? (
        <p>{t(`table.ending.${table.ending.reason}`)}</p>
      ) : (
        <Sheet view={view} voice={voice} />
      )}
    </Dialog>
  );
}
