import { useRef, useState } from "preact/hooks";
import type { TournamentInfo } from "../api/types";
import { findGame } from "../games";
import { t } from "../i18n";
import { NotificationSlot } from "../page/NotificationSlot";
import { SiteHeader } from "../page/SiteHeader";
import { Icon, Notice, useTitle } from "../ui";
import { Claims } from "./entrants/Claims";
import { EntrantsTab } from "./entrants/EntrantsTab";
import { OwnEntry } from "./entrants/OwnEntry";
import { InfoTab } from "./info/InfoTab";
import { LogTab } from "./info/LogTab";
import { StandingsTab } from "./info/StandingsTab";
import { summary } from "./labels";
import { OwnCard } from "./play/OwnCard";
import { Progress } from "./rounds/Progress";
import { RoundsTab } from "./rounds/RoundsTab";
import { TournamentLoader } from "./TournamentLoader";
import "./tournament.css";

const TABS = [
  { id: "entrants", icon: "people", Panel: EntrantsTab },
  { id: "rounds", icon: "tracker", Panel: RoundsTab },
  { id: "standings", icon: "podium", Panel: StandingsTab },
  { id: "log", icon: "sheet", Panel: LogTab },
  { id: "info", icon: "info", Panel: InfoTab },
] as const;
const FIRST_TAB = { open: TABS[0], running: TABS[1], finished: TABS[2] };

/** `partner` is the code in a partner's link. */
export function TournamentPage({ id, partner }: { id: string; partner?: string }) {
  return (
    <TournamentLoader id={id}>
      {(tournament, lost) => <Tournament tournament={tournament} lost={lost} partner={partner} />}
    </TournamentLoader>
  );
}

interface TournamentProps {
  tournament: TournamentInfo;
  lost: boolean;
  partner: string | undefined;
}

function Tournament({ tournament, lost, partner }: TournamentProps) {
  useTitle(tournament.name);
  const [chosen, setChosen] = useState(location.hash.slice(1));
  const tab = TABS.find(({ id }) => id === chosen) ?? FIRST_TAB[tournament.status];
  const tabs = useRef<HTMLDivElement>(null);
  function choose(id: string) {
    setChosen(id);
    // A reload, and the way back from a table, open the same tab.
    history.replaceState(history.state, "", `#${id}`);
  }
  function showRound() {
    choose("rounds");
    tabs.current?.querySelector("nav")?.scrollIntoView({ block: "center" });
  }
  return (
    <div class="tournament-page" data-game={findGame(tournament.game)?.id}>
      <SiteHeader here={`/tournaments/${tournament.id}`} />
      <main class="tournament">
        <div class="tournament-side">
          <header>
            <h1>
              <bdi>{tournament.name}</bdi>
            </h1>
            <p class="field-hint">{summary(tournament).join(" · ")}</p>
          </header>
          {lost && <Notice>{t("tournament.lost")}</Notice>}
          <OwnCard tournament={tournament} />
          {tournament.me?.entrant && tournament.status !== "finished" && (
            <NotificationSlot name="offer" reason="round" />
          )}
          <Progress tournament={tournament} onShowRound={showRound} />
          <Claims tournament={tournament} />
          <OwnEntry tournament={tournament} partner={partner} />
        </div>
        <div class="tournament-tabs" ref={tabs}>
          <nav aria-label={t("tournament.tabs")}>
            {TABS.map(({ id, icon }) => (
              <button
                key={id}
                type="button"
                aria-current={id === tab.id || undefined}
                onClick={() => choose(id)}
              >
                <Icon name={icon} />
                {t(`tournament.tab.${id}`)}
              </button>
            ))}
          </nav>
          <tab.Panel tournament={tournament} />
        </div>
      </main>
    </div>
  );
}
