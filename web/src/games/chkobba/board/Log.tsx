import type { ChkobbaView } from "../../../api/types";
import { t } from "../../../i18n";
import type { SheetProps } from "../../../table/board";
import { Minis } from "../../../table/Minis";

export function Log({ view, voice }: SheetProps<ChkobbaView>) {
  const plays = view.plays.map(({ seat, card, takes, chkobba }) => (
    <li key={card} data-ours={seat % 2 === voice.teams[0] || undefined}>
      <span class="log-name">{voice.name(seat)}</span>
      <Minis cards={[card]} voice={voice} />
      {takes.length > 0 && (
        <>
          <small>{t("chkobba.log.takes")}</small>
          <Minis cards={takes} voice={voice} />
        </>
      )}
      {chkobba && <b class="log-feat">{t("chkobba.celebration")}</b>}
    </li>
  ));
  return (
    <>
      {plays.reverse()}
      {view.opening.length > 0 && (
        <li>
          <span class="log-name">{t("chkobba.log.opening")}</span>
          <Minis cards={view.opening} voice={voice} />
        </li>
      )}
    </>
  );
}
