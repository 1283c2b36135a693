import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface RadioListProps<T> {
  label: string;
  options: readonly T[];
  text: (option: T) => ComponentChildren;
  value: T | undefined;
  onChange: (option: T) => void;
}

/** Radio buttons, one to a row, for options that are too long for a `Choice`. */
export function RadioList<T extends string>(props: RadioListProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{props.label}</legend>
      <div class="radio-list">
        {props.options.map((option) => (
          <label key={option} data-checked={option === props.value || undefined}>
            <input
              type="radio"
              name={name}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            <span>{props.text(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
