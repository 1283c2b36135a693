import { CardBack } from "../cards";
import { GAMES } from "../games";
import { t } from "../i18n";
import { Link } from "../router";
import { useTitle } from "../ui";
import { Masthead } from "./Masthead";

export function NotFoundPage() {
  useTitle(t("page.notFound"));
  return (
    <>
      <Masthead />
      <main class="dead-end">
        <div class="dead-end-cards">
          {GAMES.map(({ id }) => (
            <span key={id}>
              <CardBack game={id} />
            </span>
          ))}
        </div>
        <h1>{t("page.notFound")}</h1>
        <p>{t("page.notFound.text")}</p>
        <Link class="button button-primary" href="/">
          {t("common.home")}
        </Link>
      </main>
    </>
  );
}
