import type { Me } from "../api/types";
import { t } from "../i18n";
import { MessagePage } from "../page/MessagePage";

/** Replaces the home page for a visitor who is banned or not invited. */
export function AccessDeniedPage({ why }: { why: NonNullable<Me["barred"]> }) {
  const banned = why === "banned";
  return (
    <MessagePage title={t(`barred.${why}`)}>
      <p>{t(`barred.${why}.text`)}</p>
      <a class="button button-secondary" href={banned ? "/account" : "/sign-in"}>
        {t(banned ? "account.title" : "signIn.offer")}
      </a>
    </MessagePage>
  );
}
