import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Choice, Stepper, Toggle } from "../../ui";
import type { OptionsFormProps } from "../game";
import { MAX_TARGET, parseRules } from "./options";

const USUAL_TARGETS = [11, 21, 31];

export function OptionsForm(props: OptionsFormProps) {
  const rules = parseRules(props.rules);
  const change = (part: Partial<typeof rules>) => props.onChange({ ...rules, ...part });
  // Separate state, so that stepping through 21 does not close the stepper.
  const [custom, setCustom] = useState(!USUAL_TARGETS.includes(rules.target));
  return (
    <>
      <Choice
        label={t("options.players")}
        options={[2, 4]}
        text={(players) => t(`options.players.${players}`)}
        value={rules.players}
        onChange={(players) => change({ players })}
      />
      {!props.fixedDeals && (
        <>
          <Choice
            label={t("options.target")}
            options={[...USUAL_TARGETS, "other"]}
            text={(target) => (target === "other" ? t("options.other") : target)}
            value={custom ? "other" : rules.target}
            onChange={(target) => {
              setCustom(target === "other");
              if (target !== "other") change({ target });
            }}
          />
          {custom && (
            <Stepper
              label={t("options.target.custom")}
              min={1}
              max={MAX_TARGET}
              value={rules.target}
              onChange={(target) => change({ target })}
            />
          )}
          <Toggle
            label={t("options.margin")}
            hint={t("options.margin.hint")}
            checked={rules.margin === 2}
            onChange={(on) => change({ margin: on ? 2 : 1 })}
          />
        </>
      )}
      <Toggle
        label={t("options.cutKeep")}
        hint={t("options.cutKeep.hint")}
        checked={rules.cut_keep}
        onChange={(cut_keep) => change({ cut_keep })}
      />
    </>
  );
}
