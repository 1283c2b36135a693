import type { ComponentProps } from "preact";

type NativeProps = Pick<ComponentProps<"input">, "id" | "aria-label" | "autofocus">;

interface CodeInputProps extends NativeProps {
  /** The number of letters and digits in the code. Separators are allowed in addition. */
  length: number;
  value: string;
  onChange: (value: string) => void;
  class?: string;
}

/** Wrong codes are rate-limited, so an incomplete code is not sent. */
export function isComplete(code: string, length: number): boolean {
  return code.replace(/[^\p{L}\p{N}]/gu, "").length === length;
}

export function CodeInput({
  length,
  onChange,
  class: className = "code-input",
  ...rest
}: CodeInputProps) {
  return (
    <input
      class={`text-input ${className}`}
      dir="ltr"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
      maxLength={3 * length}
      onInput={(event) => onChange(event.currentTarget.value)}
      {...rest}
    />
  );
}
