import type { Outcome, StovkahraSheet, StovkahraView } from "../../../api/types";
import type { SheetProps } from "../../../board/board";
import type { TableLabels } from "../../../board/labels";
import { rich, t } from "../../../i18n";
import { Matchsticks } from "../../../scenes";
import { Declared } from "./Declared";
import { callText } from "./labels";

const COLUMNS = ["declared", "cards", "bonuses", "total"] as const;

export function Sheet({ view, labels }: SheetProps<StovkahraView>) {
  const sheet = view.last_sheet;
  if (!sheet) return null;
  return (
    <>
      <table class="sheet sheet-players">
        <thead>
          <tr>
            <td />
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`stovkahra.sheet.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        {labels.teams.map((team) => (
          <TeamRows key={team} {...{ sheet, team, labels }} />
        ))}
      </table>
      <div class="sheet-game counted" style={{ "--step": "4" }}>
        <h3>{t("stovkahra.sheet.game")}</h3>
        {labels.teams.map((team) => (
          <p key={team}>
            <span>{labels.team(team)}</span>
            <b>{sheet.scores[team]}</b>
            {view.rules.matchsticks > 0 && (
              <small>{t("stovkahra.matchsticks", { count: view.matchsticks[team] })}</small>
            )}
          </p>
        ))}
        {sheet.deal_winner === null && <div>{t("stovkahra.sheet.drawn")}</div>}
        {sheet.outcome && <GameOutcome outcome={sheet.outcome} {...{ sheet, labels }} />}
      </div>
    </>
  );
}

interface PartProps {
  sheet: StovkahraSheet;
  labels: TableLabels;
}

function TeamRows({ sheet, team, labels }: PartProps & { team: 0 | 1 }) {
  const players = sheet.seats.map((points, seat) => ({ seat, ...points }));
  return (
    <tbody>
      {players
        .filter(({ seat }) => seat % 2 === team)
        .map(({ seat, declarations, card_points, bonuses, total }) => (
          <tr key={seat} class="counted" style={{ "--step": String(seat >> 1) }}>
            <th scope="row">{labels.name(seat)}</th>
            <td>
              {declarations.length === 0 && "–"}
              {declarations.map((made) => (
                <div key={made.rank} class="sheet-declared">
                  <Declared {...{ made, labels }} /> {made.points}
                </div>
              ))}
            </td>
            <td>{card_points}</td>
            <td>{bonuses || "–"}</td>
            <td>{total}</td>
          </tr>
        ))}
      <tr class="sheet-sum counted" style={{ "--step": "2.5" }}>
        <th scope="row" colSpan={COLUMNS.length}>
          {labels.team(team)}{" "}
          {sheet.deal_winner === team && (
            <b class="sheet-point">{t("stovkahra.sheet.dealWinner")}</b>
          )}
        </th>
        <td>{sheet.points[team]}</td>
      </tr>
    </tbody>
  );
}

function GameOutcome({ sheet, outcome, labels }: PartProps & { outcome: Outcome }) {
  const { winner, earned } = outcome;
  const matchsticks = t("stovkahra.matchsticks", { count: earned });
  return (
    <div>
      {callText(sheet, labels)}{" "}
      {rich("stovkahra.sheet.outcome", { team: labels.team(winner), matchsticks })}{" "}
      <Matchsticks count={earned} />
    </div>
  );
}
