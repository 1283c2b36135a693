import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Choice, Toggle } from "../../ui";
import { CountRow, CountTable, type DealFormProps, SelectRow, TeamChoice } from "../fields";
import { CARD_POINTS, gameEnd, RANKS, type StovkahraDeal } from "./scoring";

export function DealForm({ rules, names, before, deal, onChange }: DealFormProps<StovkahraDeal>) {
  const played = deal.caller === null;
  const end = gameEnd(rules, before, deal);
  const [opened] = useState({
    declarations: RANKS.some((rank) => deal.declared[rank].some(Boolean)),
    sevens: deal.firstSeven !== null || deal.sevens.some(Boolean) || deal.lastSeven,
  });
  const choice = (field: "caller" | "last" | "firstSeven" | "firstToHundred", optional = false) => (
    <TeamChoice
      label={t(`pad.${field}`)}
      names={names}
      optional={optional}
      value={deal[field]}
      onChange={(team) => onChange({ [field]: team })}
    />
  );
  return (
    <>
      {choice("caller", true)}
      <CountTable names={names}>
        <CountRow
          label={t("pad.cardPoints")}
          names={names}
          total={played ? CARD_POINTS : undefined}
          value={deal.cards}
          onChange={(cards) => onChange({ cards })}
        />
      </CountTable>
      <p class="field-hint">{t(played ? "pad.cardPoints.hint" : "pad.cardPoints.called")}</p>
      {played && choice("last")}
      <details open={opened.declarations}>
        <summary>{t("pad.declarations")}</summary>
        <CountTable names={names}>
          {RANKS.map((rank) => (
            <SelectRow
              key={rank}
              label={t(`pad.rank.${rank}`)}
              names={names}
              options={[3, 4]}
              value={deal.declared[rank]}
              onChange={(counts) => onChange({ declared: { ...deal.declared, [rank]: counts } })}
            />
          ))}
        </CountTable>
      </details>
      <details open={opened.sevens}>
        <summary>{t("pad.bySeven")}</summary>
        <div class="pad-form">
          {choice("firstSeven", true)}
          <CountTable names={names}>
            <SelectRow
              label={t("pad.middleSevens")}
              names={names}
              options={[1, 2, 3, 4]}
              value={deal.sevens}
              onChange={(sevens) => onChange({ sevens })}
            />
          </CountTable>
          {played && (
            <Toggle
              label={t("pad.lastSeven")}
              checked={deal.lastSeven}
              onChange={(lastSeven) => onChange({ lastSeven })}
            />
          )}
        </div>
      </details>
      {end?.asksWhoWasFirst && choice("firstToHundred")}
      {end?.outcome && (end.canSubtract || deal.settle) && (
        <Choice
          label={t("pad.settle")}
          options={["add", "subtract"]}
          text={(how) => t(`stovkahra.settle.${how}`, { count: end.outcome.earned })}
          value={deal.settle ?? undefined}
          onChange={(settle) => onChange({ settle })}
        />
      )}
    </>
  );
}
