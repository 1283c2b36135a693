import type { ComponentChildren } from "preact";
import type { GameId } from "../api/games";
import { t } from "../i18n";
import { SiteHeader } from "../page/SiteHeader";

const PAGES = ["find", "leaderboard", "profile"] as const;

interface RatedLayoutProps {
  game?: GameId;
  /**
   * The current page; "other" for one that is not in the navigation. Undefined hides the
   * navigation.
   */
  page?: (typeof PAGES)[number] | "other";
  children: ComponentChildren;
}

/** The header and navigation of the rated pages. */
export function RatedLayout({ game, page, children }: RatedLayoutProps) {
  return (
    <div class="rated-layout" data-game={game}>
      <SiteHeader />
      <main class="rated">
        {page && (
          <nav class="rated-pages" aria-label={t("rated.title")}>
            {PAGES.map((each) => (
              <a key={each} href={`/${each}`} aria-current={each === page ? "page" : undefined}>
                {t(`rated.${each}`)}
              </a>
            ))}
          </nav>
        )}
        {children}
      </main>
    </div>
  );
}
