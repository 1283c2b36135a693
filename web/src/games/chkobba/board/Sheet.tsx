import type { ChkobbaView } from "../../../api/types";
import type { SheetProps } from "../../../board/board";
import { t } from "../../../i18n";

type Pair = readonly [number, number];

function pointTo(team: number | null): Pair {
  return [team === 0 ? 1 : 0, team === 1 ? 1 : 0];
}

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
  const lines = [
    ["karta", "karta.counts", pointTo(sheet.karta)],
    ["dinari", "dinari.counts", pointTo(sheet.dinari)],
    ["barmila", `barmila.${barmila}`, pointTo(sheet.barmila)],
    ["hayya", "hayya.counts", pointTo(tally.hayya)],
    ["chkobba", "chkobba.counts", tally.chkobbas],
  ] as const;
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
          {lines.map(([name, detail, points]) => (
            <tr key={name}>
              <th scope="row">
                {t(`chkobba.sheet.${name}`)}{" "}
                <small>
                  {t(`chkobba.sheet.${detail}`, counts)}
                  {name !== "chkobba" && points[0] === points[1] && ` · ${t("chkobba.sheet.baji")}`}
                </small>
              </th>
              {labels.teams.map((team) => (
                <td key={team}>{points[team] ? <b class="sheet-point">{points[team]}</b> : "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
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
