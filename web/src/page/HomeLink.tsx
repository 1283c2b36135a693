import { t } from "../i18n";

/** The way out of a page that has no navigation. */
export function HomeLink() {
  return (
    <a class="button button-quiet" href="/">
      {t("common.home")}
    </a>
  );
}
