import type { Me } from "../api/types";
import { t } from "../i18n";
import { Porch } from "../page/Porch";
import { Link } from "../router";

/** In place of the home page, for someone who cannot play. */
export function Barred({ why }: { why: NonNullable<Me["barred"]> }) {
  const banned = why === "banned";
  return (
    <Porch title={t(`barred.${why}`)}>
      <p>{t(`barred.${why}.text`)}</p>
      <Link class="button button-secondary" href={banned ? "/account" : "/sign-in"}>
        {t(banned ? "account.title" : "signIn.offer")}
      </Link>
    </Porch>
  );
}
