import "../play/play.css";
import "./table.css";

import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { TournamentTable as Place, TableInfo } from "../../api/types";
import { ActionButton } from "../../board/ActionButton";
import type { Frame } from "../../board/board";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { Events } from "../../table/events/useEvents";
import { Match } from "../../table/Match";
import type { TournamentParts, TournamentTableProps } from "../../table/tournamentParts";
import { formatWhen, useServerNow } from "../play/time";
import { ClosingNote } from "./ClosingNote";
import { ReservedTable } from "./ReservedTable";
import { withTournamentWording } from "./refereeEvents";
import { withoutUnusedDeal } from "./unusedDeal";

/** The server gives the players 20 seconds before the next deal's first turn. */
const NEXT_DEAL_MS = 12_000;

/** A table of a tournament, from its reserved seats to the way back. */
export function TournamentTable(props: TournamentTableProps) {
  const events = withTournamentWording(useContext(Events));
  const frame = props.controller.displayed?.frame;
  return (
    <Events.Provider value={events}>
      {frame ? <TournamentMatch {...props} frame={frame} /> : <ReservedTable {...props} />}
    </Events.Provider>
  );
}

function TournamentMatch(props: TournamentTableProps & { frame: Frame }) {
  const { controller, table, place, chat } = props;
  const atLimit = table.ending?.reason === "limit";
  const frame = useMemo(() => {
    const view = atLimit && withoutUnusedDeal(props.frame.view);
    return view ? { view, hold: 0 } : props.frame;
  }, [props.frame, atLimit]);

  // Someone who opens a finished deal has come to look at it, and is not sent on.
  const [sawPlay] = useState(table.status === "playing");
  const goesOn = sawPlay && table.seat !== null && place.next;
  useEffect(() => {
    if (!goesOn) return;
    const timer = setTimeout(() => navigate(`/t/${goesOn}`, { replace: true }), NEXT_DEAL_MS);
    return () => clearTimeout(timer);
  }, [goesOn]);
  if (!controller.displayed) return null;

  // In duplicate a deal is compared with other tables, so its higher score wins nothing.
  const compared = place.deal !== null && (atLimit || !table.ending);
  const onward = place.next ? `/t/${place.next}` : `/tournaments/${place.id}`;
  const label = t(place.next ? "seated.nextDeal" : "seated.back");
  const go = () => navigate(onward, { replace: place.next !== null });
  const parts: TournamentParts = {
    result: compared
      ? t("seated.dealOver", { number: place.deal ?? 0 })
      : atLimit && table.winner === null && t("seated.draw"),
    progress: <MatchProgress {...{ table, place }} dealNumber={frame.view.deal_number} />,
    action: <ActionButton onPress={go}>{label}</ActionButton>,
    button: (
      <button type="button" class="button button-primary" autofocus onClick={go}>
        {label}
      </button>
    ),
    notes: (
      <>
        {table.ending?.reason === "closed" && <ClosingNote {...{ table, place }} />}
        {compared && <p class="result-remark">{t("seated.compared")}</p>}
        {goesOn && <p class="result-remark">{t("seated.nextDeal.soon")}</p>}
        {place.withheld && <p class="result-remark">{t("seated.withheld")}</p>}
      </>
    ),
  };
  return (
    <div
      class="tournament-table"
      data-cleared={frame !== props.frame || undefined}
      data-untargeted={(place.deals !== null && table.rules.target === 101) || undefined}
    >
      <Match
        {...{ controller, chat, frame }}
        table={compared ? { ...table, winner: null } : table}
        displayed={controller.displayed}
        removed={table.removed && table.seat === null}
        tournament={parts}
      />
    </div>
  );
}

function MatchProgress(props: { table: TableInfo; place: Place; dealNumber: number }) {
  const { number: table, deal, deals, ends } = props.place;
  const now = useServerNow(props.table.now);
  const number = deal ?? props.dealNumber;
  const pieces = [t("seated.table", { number: table })];
  // Only a level knockout match goes past its deals.
  if (deals && number > deals) pieces.push(t("seated.deciding"));
  else if (deals) pieces.push(t("seated.deal", { number, deals }));
  if (ends !== null && props.table.status === "playing") {
    pieces.push(
      ends > now ? t("seated.until", { time: formatWhen(ends, now) }) : t("seated.timeUp"),
    );
  }
  return <span class="table-progress">{pieces.join(" · ")}</span>;
}
