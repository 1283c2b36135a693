import { rich } from "../i18n";

/** Explains that a link works only on this computer. */
export function LocalOnlyHint() {
  const command = (
    <code class="command" dir="ltr">
      hayya serve --lan
    </code>
  );
  return <p class="field-hint">{rich("invite.localOnly", { command })}</p>;
}
