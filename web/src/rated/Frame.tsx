import type { ComponentChildren } from "preact";
import type { GameId } from "../games/game";
import { t } from "../i18n";
import { Masthead } from "../page/Masthead";
import { Link } from "../router";

const PAGES = ["find", "leaderboard", "profile"] as const;

interface FrameProps {
  game?: GameId;
  /** Which page this is; "other" for one that has no link. Unset, there are no links. */
  page?: (typeof PAGES)[number] | "other";
  children: ComponentChildren;
}

/** What the pages of rated play share. */
export function Frame({ game, page, children }: FrameProps) {
  return (
    <div class="rated-frame" data-game={game}>
      <Masthead />
      <main class="rated">
        {page && (
          <nav class="rated-pages" aria-label={t("rated.title")}>
            {PAGES.map((each) => (
              <Link key={each} href={`/${each}`} aria-current={each === page ? "page" : undefined}>
                {t(`rated.${each}`)}
              </Link>
            ))}
          </nav>
        )}
        {children}
      </main>
    </div>
  );
}
