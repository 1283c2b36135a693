import { t } from "../i18n";
import { Link } from "../router";
import { useTitle } from "../ui";
import { Porch } from "./Porch";

export function NotFoundPage() {
  useTitle(t("page.notFound"));
  return (
    <Porch title={t("page.notFound")}>
      <p>{t("page.notFound.text")}</p>
      <Link class="button button-primary" href="/">
        {t("common.home")}
      </Link>
    </Porch>
  );
}
