import { t } from "../i18n";
import { Button, useTitle } from "../ui";
import "./page.css";

/** Shown in place of a page that threw while drawing, which would otherwise freeze half drawn. */
export function CrashPage() {
  useTitle(t("page.crash"));
  return (
    <main class="porch">
      <h1>{t("page.crash")}</h1>
      <p>{t("page.crash.text")}</p>
      <Button variant="primary" onClick={() => location.reload()}>
        {t("page.reload")}
      </Button>
      <a class="button button-quiet" href="/">
        {t("common.home")}
      </a>
    </main>
  );
}
