import type { ChkobbaSheet, ChkobbaView, Play } from "../../../api/types";
import type { Highlight, Pair, Summary } from "../../../board/board";
import { t } from "../../../i18n";

function pointTo(team: number | null): Pair {
  return [team === 0 ? 1 : 0, team === 1 ? 1 : 0];
}

/** A deal's points, in the order in which they are counted. */
export function countOf({ karta, dinari, barmila, tally }: ChkobbaSheet) {
  return [
    ["karta", pointTo(karta)],
    ["dinari", pointTo(dinari)],
    ["barmila", pointTo(barmila)],
    ["hayya", pointTo(tally.hayya)],
    ["chkobba", tally.chkobbas],
  ] as const;
}

export function summarise({ scores, last_sheet: sheet, deal_number }: ChkobbaView): Summary {
  const lines = sheet?.deal_number === deal_number ? countOf(sheet) : [];
  const count = lines.map(([name, points]) => ({ name: t(`chkobba.sheet.${name}`), points }));
  return { scores, count };
}

/** Roughly in tenths of a point: whole points first, then what counts towards the other three. */
function worth({ card, takes, chkobba }: Play): number {
  const value = (each: string) =>
    each === "7D" ? 14 : 0.5 + (each[0] === "7" ? 2.5 : 0) + (each[1] === "D" ? 1 : 0);
  return [card, ...takes].reduce((sum, each) => sum + value(each), chkobba ? 15 : 0);
}

export function highlights(view: ChkobbaView): Highlight[] {
  return view.plays
    .filter(({ takes }) => takes.length > 0)
    .map((play) => {
      const cards = [play.card, ...play.takes];
      const hayya = cards.includes("7D");
      const title = () => {
        if (play.chkobba) return t("chkobba.celebration");
        return hayya ? t("chkobba.sheet.hayya") : t("table.cards", { count: cards.length });
      };
      return { seat: play.seat, cards, taker: play.card, worth: worth(play), title };
    });
}
