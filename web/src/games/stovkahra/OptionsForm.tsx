import { t } from "../../i18n";
import { Choice, Stepper } from "../../ui";
import type { OptionsFormProps } from "../game";
import { MAX_MATCHSTICKS, parseRules, RULE_SETS, ruleSet } from "./options";

const CUSTOMARY_MATCHSTICKS = 10;

export function OptionsForm(props: OptionsFormProps) {
  const rules = parseRules(props.rules);
  const change = (part: Partial<typeof rules>) => props.onChange({ ...rules, ...part });
  return (
    <>
      {!props.fixedDeals && (
        <Choice
          label={t("options.length")}
          options={["single", "series"]}
          text={(length) => t(`options.length.${length}`)}
          value={rules.matchsticks ? "series" : "single"}
          onChange={(length) =>
            change({ matchsticks: length === "series" ? CUSTOMARY_MATCHSTICKS : 0 })
          }
        />
      )}
      {!props.fixedDeals && rules.matchsticks > 0 && (
        <Stepper
          label={t("options.matchsticks")}
          min={1}
          max={MAX_MATCHSTICKS}
          value={rules.matchsticks}
          onChange={(matchsticks) => change({ matchsticks })}
        />
      )}
      <Choice
        label={t("options.set")}
        hint={t("options.set.hint")}
        options={["club", "sumice"]}
        text={(set) => t(`options.set.${set}`)}
        value={ruleSet(rules)}
        onChange={(set) => change(RULE_SETS[set])}
      />
      <div class="field-group">
        <Choice
          label={t("options.combinations")}
          hint={t(`options.combinations.${rules.combinations}.hint`)}
          options={["club", "sumice"]}
          text={(table) => t(`options.set.${table}`)}
          value={rules.combinations}
          onChange={(combinations) => change({ combinations })}
        />
        <Choice
          label={t("options.whenVoid")}
          hint={t(`options.whenVoid.${rules.when_void}.hint`)}
          options={["trump", "overtrump", "free"]}
          text={(duty) => t(`options.whenVoid.${duty}`)}
          value={rules.when_void}
          onChange={(when_void) => change({ when_void })}
        />
        <Choice
          label={t("options.shuffle")}
          hint={t(`options.shuffle.${rules.shuffle}.hint`)}
          options={["game", "deal"]}
          text={(when) => t(`options.shuffle.${when}`)}
          value={rules.shuffle}
          onChange={(shuffle) => change({ shuffle })}
        />
      </div>
    </>
  );
}
