import { t } from "../i18n";
import { useTitle } from "../ui";
import { MessagePage } from "./MessagePage";

export function NotFoundPage() {
  useTitle(t("page.notFound"));
  return (
    <MessagePage title={t("page.notFound")}>
      <p>{t("page.notFound.text")}</p>
      <a class="button button-primary" href="/">
        {t("common.home")}
      </a>
    </MessagePage>
  );
}
