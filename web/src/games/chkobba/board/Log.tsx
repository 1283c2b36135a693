import type { ChkobbaView } from "../../../api/types";
import type { SheetProps } from "../../../board/board";
import { MiniCards } from "../../../board/MiniCards";
import { t } from "../../../i18n";

export function Log({ view, labels }: SheetProps<ChkobbaView>) {
  const plays = view.plays.map(({ seat, card, takes, chkobba }) => (
    <li key={card} data-ours={seat % 2 === labels.teams[0] || undefined}>
      <span class="log-name">{labels.name(seat)}</span>
      <MiniCards cards={[card]} labels={labels} />
      {takes.length > 0 && (
        <>
          <small>{t("chkobba.log.takes")}</small>
          <MiniCards cards={takes} labels={labels} />
        </>
      )}
      {chkobba && <b class="log-chkobba">{t("chkobba.celebration")}</b>}
    </li>
  ));
  return (
    <>
      {plays.reverse()}
      {view.opening.length > 0 && (
        <li>
          <span class="log-name">{t("chkobba.log.opening")}</span>
          <MiniCards cards={view.opening} labels={labels} />
        </li>
      )}
    </>
  );
}
