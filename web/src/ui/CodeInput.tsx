import type { ComponentProps } from "preact";

type NativeProps = Pick<ComponentProps<"input">, "id" | "aria-label" | "autofocus">;

interface CodeInputProps extends NativeProps {
  /** How many letters and digits the code has. There is room for separators besides. */
  length: number;
  value: string;
  onChange: (value: string) => void;
  class?: string;
}

/** Wrong codes are rationed, so half a code is not sent. */
export function isWhole(code: string, length: number): boolean {
  return code.replace(/[^\p{L}\p{N}]/gu, "").length === length;
}

export function CodeInput({
  length,
  onChange,
  class: look = "code-input",
  ...rest
}: CodeInputProps) {
  return (
    <input
      class={`text-input ${look}`}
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
