import { dismissal } from "../api/client";
import { t } from "../i18n";
import { navigate } from "../router";
import { toast } from "../ui";

/** Whatever page is open belongs to someone who this browser no longer is. */
export function followDismissal(): void {
  dismissal.subscribe(() => {
    if (dismissal.get()?.code === "bad_token") toast(t("account.signedOut"));
    navigate("/", { replace: true });
  });
}
