import { t } from "../i18n";
import { Link } from "../router";
import { Icon } from "../ui";

const PAGES = [
  { href: "/profile", icon: "chart", label: "rated.profile" },
  { href: "/history", icon: "sheet", label: "history.title" },
  { href: "/account", icon: "person", label: "account.title" },
] as const;

/** Leads from one of a player's own pages to the others. */
export function OwnPages({ here }: { here: (typeof PAGES)[number]["href"] }) {
  return (
    <div class="own-pages">
      {PAGES.filter(({ href }) => href !== here).map(({ href, icon, label }) => (
        <Link key={href} class="button button-secondary" href={href}>
          <Icon name={icon} />
          {t(label)}
        </Link>
      ))}
    </div>
  );
}
