import type { ChkobbaView } from "../../../api/types";
import type { Pair, SheetProps } from "../../../board/board";
import { t } from "../../../i18n";
import { countOf } from "./summary";

export function Sheet({ view, labels }: SheetProps<ChkobbaView>) {
  const sheet = view.last_sheet;
  if (!sheet) return null;
  const { tally } = sheet;
  const { target } = view.rules;
  const [us, them] = labels.teams;
  const versus = (pair: Pair) => t("chkobba.sheet.versus", { ours: pair[us], theirs: pair[them] });
  const counts = {
    cards: versus(tally.cards),
    diamonds: versus(tally.diamonds),
    sevens: versus(tally.sevens),
    sixes: versus(tally.sixes),
    sweeps: versus(tally.chkobbas),
  };
  const barmila = tally.sevens[0] === tally.sevens[1] ? "tied" : "counts";
  const cells = (pair: Pair) => labels.teams.map((team) => <td key={team}>{pair[team]}</td>);
  return (
    <>
      <table class="sheet">
        <thead>
          <tr>
            <td />
            {labels.teams.map((team) => (
              <th key={team} scope="col" class="sheet-team">
                {labels.team(team)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {countOf(sheet).map(([name, points], step) => (
            <tr key={name} class="counted" style={{ "--step": String(step) }}>
              <th scope="row">
                {t(`chkobba.sheet.${name}`)}{" "}
                <small>
                  {t(
                    name === "barmila"
                      ? `chkobba.sheet.barmila.${barmila}`
                      : `chkobba.sheet.${name}.counts`,
                    counts,
                  )}
                  {name !== "chkobba" && points[0] === points[1] && ` · ${t("chkobba.sheet.baji")}`}
                </small>
              </th>
              {labels.teams.map((team) => (
                <td key={team}>{points[team] ? <b class="sheet-point">{points[team]}</b> : "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot class="counted" style={{ "--step": "5" }}>
          <tr class="sheet-sum">
            <th scope="row">{t("table.thisDeal")}</th>
            {cells(sheet.points)}
          </tr>
          <tr class="sheet-total">
            <th scope="row">{t("chkobba.sheet.match", { target })}</th>
            {cells(sheet.scores)}
          </tr>
        </tfoot>
      </table>
      {view.winner === null && Math.max(...sheet.scores) >= target && (
        <p>{t("chkobba.sheet.playOn")}</p>
      )}
    </>
  );
}
