import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import type { TableInfo, View } from "../api/types";
import { FairCheck } from "../fair";
import { rich, t } from "../i18n";
import { Outcome } from "../rated/Outcome";
import { Link, navigate } from "../router";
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

export function rematchLabel({ rematch, seat, rated }: TableInfo): string {
  if (rated && seat !== null) return t(rematch === null ? "rated.rematch" : "rated.rematch.accept");
  if (rematch === null) return t("table.rematch");
  return t(seat === null ? "table.rematch.watch" : "table.rematch.accept");
}

export function hasRematch({ seat, origin }: TableInfo): boolean {
  return seat !== null && origin !== "imported";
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
  const won = table.winner !== null && !lost;
  useEffect(() => playSound(won ? "win" : "lose"), [won]);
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
      {table.view && (
        <Link class="button button-secondary" href={`/review/${table.id}`}>
          {t("review.open")}
        </Link>
      )}
      {hasRematch(table) && (
        <Button
          variant={table.rated ? "secondary" : "primary"}
          autofocus={!table.rated}
          onClick={onRematch}
        >
          {rematchLabel(table)}
        </Button>
      )}
      {table.seat === null && table.rematch && (
        <Link class="button button-primary" href={`/t/${table.rematch}`}>
          {rematchLabel(table)}
        </Link>
      )}
    </>
  );
  return (
    <Dialog
      title={
        <>
          {verdict(table, voice)}
          {table.assisted && <small class="assisted">{t("coach.assisted")}</small>}
        </>
      }
      game={view.game}
      class={`sheet-dialog match-end ${won ? "match-won" : ""}`}
      {...{ footer, onClose }}
    >
      <Outcome table={table} />
      {table.ending ? (
        <p>{t(`table.ending.${table.ending.reason}`)}</p>
      ) : (
        <Sheet view={view} voice={voice} />
      )}
      {table.origin === "dealt" && <FairCheck table={table} />}
      <p class="visually-hidden" role="status">
        {table.rematch && t("table.rematch.offered")}
      </p>
    </Dialog>
  );
}
