import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  hint?: string;
  options: readonly T[];
  text: (option: T) => ComponentChildren;
  value: T | undefined;
  onChange: (option: T) => void;
}

/** A segmented control. It uses native radio buttons, for their arrow-key support. */
export function Choice<const T extends string | number>(props: ChoiceProps<T>) {
  const id = useId();
  return (
    <fieldset class="field" aria-describedby={props.hint && id}>
      <legend class="field-label">{props.label}</legend>
      <div class="choice">
        {props.options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            <span>{props.text(option)}</span>
          </label>
        ))}
      </div>
      {props.hint && (
        <p class="field-hint" id={id}>
          {props.hint}
        </p>
      )}
    </fieldset>
  );
}
