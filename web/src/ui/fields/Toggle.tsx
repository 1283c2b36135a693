import { useId } from "preact/hooks";

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, onChange }: ToggleProps) {
  const id = useId();
  return (
    <button
      type="button"
      class="toggle"
      role="switch"
      aria-checked={checked}
      aria-label={label}
      aria-describedby={hint && id}
      onClick={() => onChange(!checked)}
    >
      <span>
        <span class="field-label">{label}</span>
        {hint && (
          <span class="field-hint" id={id}>
            {hint}
          </span>
        )}
      </span>
      <span class="toggle-track" />
    </button>
  );
}
