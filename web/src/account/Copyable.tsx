import { useRef, useState } from "preact/hooks";
import { copy } from "../gathering/Invitation";
import { t } from "../i18n";
import { Button } from "../ui";

interface CopyableProps {
  text: string;
  label: string;
  class?: string;
}

export function Copyable({ text, label, class: extra = "" }: CopyableProps) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  return (
    <>
      <input
        ref={field}
        class={`text-input ${extra}`}
        dir="ltr"
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button
        icon={copied ? "check" : undefined}
        aria-live="polite"
        onClick={async () => field.current && setCopied(await copy(field.current))}
      >
        {t(copied ? "invite.copied" : "account.copy")}
      </Button>
    </>
  );
}
