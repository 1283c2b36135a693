import type { TournamentSummary } from "../../api/types";
import { findGame } from "../../games";
import { t } from "../../i18n";
import { useAsync } from "../../lib/useAsync";
import { SiteHeader } from "../../page/SiteHeader";
import { Icon, LoadStatus, useTitle } from "../../ui";
import { fetchOwnTournaments } from "../api";
import "../tournament.css";

export function TournamentsPage() {
  useTitle(t("tournament.list"));
  const { value, error, reload } = useAsync(fetchOwnTournaments);
  return (
    <>
      <SiteHeader here="/tournaments" />
      <main class="tournament tournament-narrow">
        <h1>{t("tournament.list")}</h1>
        <p>{t("tournament.list.intro")}</p>
        <div class="tournament-buttons">
          <a class="button button-primary" href="/tournaments/new">
            <Icon name="plus" />
            {t("tournament.new")}
          </a>
        </div>
        <section class="tournament-panel">
          <h2>{t("tournament.list.own")}</h2>
          <LoadStatus {...{ value, error, reload }} />
          {value?.tournaments.length === 0 && (
            <p class="empty-state">{t("tournament.list.none")}</p>
          )}
          {value?.tournaments.map((each) => (
            <Summary key={each.id} tournament={each} />
          ))}
        </section>
      </main>
    </>
  );
}

function Summary({ tournament }: { tournament: TournamentSummary }) {
  const { id, name, format, status, round, organiser, number } = tournament;
  const game = findGame(tournament.game);
  const facts = [
    game && t(`game.${game.id}`),
    t(`tournament.format.${format}`),
    status === "running"
      ? t("tournament.round", { number: round })
      : t(`tournament.status.${status}`),
    organiser && t("tournament.list.organiser"),
  ];
  return (
    <a class="tournament-card tournament-summary" href={`/tournaments/${id}`} data-game={game?.id}>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p class="field-hint">{facts.filter(Boolean).join(" · ")}</p>
      {number !== null && <b>{t("tournament.list.next", { number })}</b>}
    </a>
  );
}
