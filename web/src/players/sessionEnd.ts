import { SIGNED_OUT, sessionEnd } from "../api/session";
import { t } from "../i18n";
import { navigate } from "../lib/navigation";
import { toast } from "../ui";

/** Goes to the home page when the session ends. That page explains a ban or a private club. */
export function redirectOnSessionEnd(): void {
  sessionEnd.subscribe(() => {
    if (sessionEnd.get()?.code === SIGNED_OUT) toast(t("account.signedOut"));
    navigate("/", { replace: true });
  });
}
