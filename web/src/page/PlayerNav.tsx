import { t } from "../i18n";
import { Icon } from "../ui";

const PAGES = [
  { href: "/profile", icon: "chart", label: "rated.profile" },
  { href: "/history", icon: "sheet", label: "history.title" },
  { href: "/account", icon: "person", label: "account.title" },
] as const;

/** Links between a player's profile, history and account. */
export function PlayerNav({ here }: { here: (typeof PAGES)[number]["href"] }) {
  return (
    <div class="player-nav">
      {PAGES.filter(({ href }) => href !== here).map(({ href, icon, label }) => (
        <a key={href} class="button button-secondary" href={href}>
          <Icon name={icon} />
          {t(label)}
        </a>
      ))}
    </div>
  );
}
