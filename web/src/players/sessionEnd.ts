import { sessionEnd } from "../api/client";
import { t } from "../i18n";
import { navigate } from "../lib/navigation";
import { toast } from "../ui";

/** Goes to the home page when the server ends this browser's session. */
export function redirectOnSessionEnd(): void {
  sessionEnd.subscribe(() => {
    if (sessionEnd.get()?.code === "bad_token") toast(t("account.signedOut"));
    navigate("/", { replace: true });
  });
}
