import { Icon, type IconName } from "../ui";

interface ToolProps {
  icon: IconName;
  label: string;
  class?: string;
  pressed?: boolean;
  /** Without it the button rests, but stays in place and keeps the focus. */
  onPress: (() => void) | false;
}

export function Tool({ icon, label, class: extra = "", pressed, onPress }: ToolProps) {
  return (
    <button
      type="button"
      class={`icon-button tool ${extra}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={!onPress}
      onClick={onPress || undefined}
    >
      <Icon name={icon} />
    </button>
  );
}
