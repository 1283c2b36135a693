import { t } from "../i18n";
import { Button, useTitle } from "../ui";
import "./page.css";

/** Replaces a page that threw while rendering. */
export function CrashPage() {
  useTitle(t("page.crash"));
  return (
    <main class="message-page">
      <h1>{t("page.crash")}</h1>
      <p>{t("page.crash.text")}</p>
      <Button variant="primary" onClick={() => location.reload()}>
        {t("page.reload")}
      </Button>
      {/* A target makes the router leave this link to the browser, which reloads the app. */}
      <a class="button button-quiet" href="/" target="_top">
        {t("common.home")}
      </a>
    </main>
  );
}
