import type { ComponentProps } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

type NativeProps = Pick<
  ComponentProps<"input">,
  "required" | "maxLength" | "autofocus" | "min" | "max" | "dir"
>;

interface TextFieldProps extends NativeProps {
  label: string;
  type?: "text" | "search" | "datetime-local";
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, onChange, type = "text", ...rest }: TextFieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <input
        id={id}
        class="text-input"
        type={type as "text"}
        dir={rest.value ? "auto" : undefined}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
    </div>
  );
}

interface SelectProps<T> {
  label: string;
  hint?: string | undefined;
  options: readonly T[];
  text: (option: T) => string;
  value: T;
  onChange: (option: T) => void;
}

export function Select<T>({ label, hint, options, text, value, onChange }: SelectProps<T>) {
  const id = useId();
  // A program may have set a value that is not on offer.
  const all = options.includes(value) ? options : [...options, value];
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="text-input select"
        aria-describedby={hint && `${id}-hint`}
        value={all.indexOf(value)}
        onChange={(event) => onChange(all[event.currentTarget.selectedIndex] as T)}
      >
        {all.map((option, index) => (
          <option key={option} value={index}>
            {text(option)}
          </option>
        ))}
      </select>
      {hint && (
        <p class="field-hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}
