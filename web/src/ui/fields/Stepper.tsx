import { useId, useState } from "preact/hooks";
import { t } from "../../i18n";
import { IconButton } from "../Button";

interface StepperProps {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange: (value: number) => void;
}

/** A whole number within limits, typed or stepped. */
export function Stepper({ label, min, max, value, onChange }: StepperProps) {
  const id = useId();
  // The typed text may be empty or out of range, and must not be corrected during typing.
  const [draft, setDraft] = useState<string>();
  function change(next: number) {
    if (!Number.isNaN(next)) onChange(Math.min(max, Math.max(min, Math.round(next))));
  }
  function step(by: number) {
    setDraft(undefined);
    change(value + by);
  }
  return (
    <div class="stepper">
      <div>
        <label class="field-label" for={id}>
          {label}
        </label>
        <p class="field-hint">{t("common.range", { min, max })}</p>
      </div>
      <IconButton icon="minus" label={t("common.less")} onClick={() => step(-1)} />
      <input
        id={id}
        class="text-input"
        type="number"
        inputMode="numeric"
        min={min}
        max={max}
        value={draft ?? value}
        onInput={({ currentTarget }) => {
          setDraft(currentTarget.value);
          change(currentTarget.valueAsNumber);
        }}
        onBlur={() => setDraft(undefined)}
      />
      <IconButton icon="plus" label={t("common.more")} onClick={() => step(1)} />
    </div>
  );
}
