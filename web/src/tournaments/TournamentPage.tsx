import { useState } from "preact/hooks";
import type { TournamentInfo } from "../api/types";
import { findGame } from "../games";
import { t } from "../i18n";
import { SiteHeader } from "../page/SiteHeader";
import { Icon, Notice, useTitle } from "../ui";
import { RoundsTab } from "./rounds/RoundsTab";
import { StandingsTab } from "./StandingsTab";
import { TournamentLoader } from "./TournamentLoader";
import "./tournament.css";

const TABS = [
  { id: "rounds", icon: "tracker", Panel: RoundsTab },
  { id: "standings", icon: "podium", Panel: StandingsTab },
] as const;

export function TournamentPage({ id }: { id: string }) {
  return (
    <TournamentLoader id={id}>
      {(tournament, lost) => <Tournament tournament={tournament} lost={lost} />}
    </TournamentLoader>
  );
}

function Tournament({ tournament, lost }: { tournament: TournamentInfo; lost: boolean }) {
  useTitle(tournament.name);
  const [chosen, setChosen] = useState(location.hash.slice(1));
  const tab = TABS.find(({ id }) => id === chosen) ?? TABS[0];
  function choose(id: string) {
    setChosen(id);
    // A reload, and the way back from a table, open the same tab.
    history.replaceState(history.state, "", `#${id}`);
  }
  return (
    <div class="tournament-page" data-game={findGame(tournament.game)?.id}>
      <SiteHeader />
      <main class="tournament">
        <div class="tournament-side">
          <h1>
            <bdi>{tournament.name}</bdi>
          </h1>
          {lost && <Notice>{t("tournament.lost")}</Notice>}
        </div>
        <div class="tournament-tabs">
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
