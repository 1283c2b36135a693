import { t } from "../../i18n";
import { CountRow, CountTable, type DealFormProps, TeamChoice } from "../fields";
import { type ChkobbaDeal, needsSixes, TOTALS } from "./scoring";

const ROWS = ["cards", "diamonds", "sevens", "sixes"] as const;

export function DealForm({ names, deal, onChange }: DealFormProps<ChkobbaDeal>) {
  return (
    <>
      <p class="field-hint">{t("pad.oneSide")}</p>
      <CountTable names={names}>
        {ROWS.filter((row) => row !== "sixes" || needsSixes(deal)).map((row) => (
          <CountRow
            key={row}
            label={t(`pad.${row}`)}
            names={names}
            total={TOTALS[row]}
            value={deal[row]}
            onChange={(counts) => onChange({ [row]: counts })}
          />
        ))}
        <CountRow
          label={t("pad.chkobbas")}
          names={names}
          empty="0"
          value={deal.chkobbas}
          onChange={(chkobbas) => onChange({ chkobbas })}
        />
      </CountTable>
      <TeamChoice
        label={t("pad.hayya")}
        names={names}
        value={deal.hayya}
        onChange={(hayya) => onChange({ hayya })}
      />
    </>
  );
}
