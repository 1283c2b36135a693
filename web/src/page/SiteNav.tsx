import { useLayoutEffect } from "preact/hooks";
import { isAdministrator } from "../api/club";
import { type MessageKey, t } from "../i18n";
import { hasPage } from "../lib/site";
import { useStore } from "../lib/store";
import { Icon, type IconName } from "../ui";
import "./site-nav.css";

interface Page {
  href: string;
  label: MessageKey;
}

interface Section {
  label: MessageKey;
  icon: IconName;
  /** The section's link opens the first. */
  pages: readonly [Page, ...Page[]];
}

/** At 360 px the bar holds five sections, and a section five pages, whose names then wrap. */
const SECTIONS: readonly Section[] = [
  { label: "home.play", icon: "cards", pages: [{ href: "/", label: "home.play" }] },
  {
    label: "learn.home",
    icon: "book",
    pages: [
      { href: "/learn", label: "nav.lessons" },
      { href: "/puzzles", label: "puzzle.list" },
      { href: "/progress", label: "nav.progress" },
    ],
  },
  {
    label: "nav.compete",
    icon: "podium",
    pages: [
      { href: "/tournaments", label: "nav.tournaments" },
      { href: "/leaderboard", label: "rated.leaderboard" },
      { href: "/find", label: "rated.find" },
    ],
  },
  { label: "nav.pad", icon: "sheet", pages: [{ href: "/pad", label: "nav.pad" }] },
  {
    label: "nav.you",
    icon: "person",
    pages: [
      { href: "/history", label: "history.title" },
      { href: "/friends", label: "nav.friends" },
      { href: "/profile", label: "rated.profile" },
      { href: "/account", label: "account.title" },
      { href: "/admin", label: "nav.admin" },
    ],
  },
];

let mounted = 0;

function sectionOf(path: string): Section | undefined {
  return SECTIONS.find(({ pages }) => pages.some(({ href }) => href === path));
}

/** The club's sections: a bar at the foot of a phone, and part of the header on a desktop. */
export function SiteNav({ here }: { here: string }) {
  // The page makes room for the bar. A count, since the next page mounts before this one goes.
  useLayoutEffect(() => {
    document.body.toggleAttribute("data-nav", ++mounted > 0);
    return () => void document.body.toggleAttribute("data-nav", --mounted > 0);
  }, []);
  const current = sectionOf(`/${here.split("/")[1]}`);
  return (
    <nav class="site-nav" aria-label={t("nav.label")}>
      {SECTIONS.filter(({ pages }) => hasPage(pages[0].href)).map((section) => (
        <a
          key={section.label}
          href={section.pages[0].href}
          aria-current={section === current || undefined}
        >
          <Icon name={section.icon} />
          {t(section.label)}
        </a>
      ))}
    </nav>
  );
}

/** The pages of the present section. */
export function SectionNav({ here }: { here: string }) {
  const section = sectionOf(here);
  const administrator = useStore(isAdministrator);
  if (!section || section.pages.length < 2) return null;
  return (
    <nav class="section-nav" aria-label={t(section.label)}>
      {section.pages
        .filter(({ href }) => hasPage(href) && (administrator || href !== "/admin"))
        .map(({ href, label }) => (
          <a key={href} href={href} aria-current={href === here ? "page" : undefined}>
            {t(label)}
          </a>
        ))}
    </nav>
  );
}
