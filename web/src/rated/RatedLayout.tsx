import type { ComponentChildren } from "preact";
import type { GameId } from "../api/games";
import { SiteHeader } from "../page/SiteHeader";

interface RatedLayoutProps {
  game?: GameId;
  /**
   * The current page; "other" for one that is not in the navigation. Undefined hides the
   * navigation.
   */
  page?: "find" | "leaderboard" | "profile" | "other";
  children: ComponentChildren;
}

/** The header and navigation of the rated pages. */
export function RatedLayout({ game, page, children }: RatedLayoutProps) {
  return (
    <div class="rated-layout" data-game={game}>
      <SiteHeader here={page && `/${page}`} />
      <main class="rated">{children}</main>
    </div>
  );
}
