import { t } from "../i18n";
import { Icon } from "../ui";

const PAGES = [
  { href: "/learn", icon: "book", label: "learn.home" },
  { href: "/puzzles", icon: "crown", label: "puzzle.daily" },
  { href: "/history", icon: "sheet", label: "history.title" },
  { href: "/leaderboard", icon: "podium", label: "rated.leaderboard" },
] as const;

export function Shortcuts() {
  return (
    <nav class="shortcuts">
      {PAGES.map(({ href, icon, label }) => (
        <a key={href} class="button button-quiet" href={href}>
          <Icon name={icon} />
          {t(label)}
        </a>
      ))}
    </nav>
  );
}
