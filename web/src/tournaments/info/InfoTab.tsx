import { useState } from "preact/hooks";
import type { TournamentInfo } from "../../api/types";
import { HouseRules } from "../../games/HouseRules";
import { t } from "../../i18n";
import { Button } from "../../ui";
import { endTournament, removeOrganiser } from "../api";
import { ClaimDialog } from "../entrants/ClaimDialog";
import { requestCode } from "../entrants/places";
import { ConfirmButton } from "../fields/ConfirmButton";
import { formatDuration } from "../labels";
import { PersonName } from "../names";
import { SettingsDialog } from "../setup/SettingsDialog";
import { allowsPlayoff, graceText, hasPlannedRounds, playoffText } from "../setup/SettingsFields";
import "./info.css";

export function InfoTab({ tournament }: { tournament: TournamentInfo }) {
  const { id, format, me, status, deals, turn_seconds: seconds } = tournament;
  const [editing, setEditing] = useState(false);
  const rounds = tournament.planned_rounds ?? t("tournament.rounds.auto");
  const facts = [
    [t("tournament.rounds"), hasPlannedRounds(format) && rounds],
    [t("tournament.playoff"), allowsPlayoff(format) && playoffText(tournament.playoff)],
    [t("tournament.deals"), deals],
    [t("waitingRoom.timer"), seconds ? formatDuration(seconds) : t("waitingRoom.timer.none")],
    [t("tournament.grace"), graceText(tournament.grace_seconds)],
  ].filter(([, value]) => value);
  return (
    <div class="tournament-panel">
      <section class="tournament-card">
        <h2>{t(`tournament.format.${format}`)}</h2>
        <p>{t(`tournament.format.${format}.hint`)}</p>
        <dl class="house-rules">
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {me?.organiser && (
          <div class="tournament-buttons">
            <Button icon="sliders" onClick={() => setEditing(true)}>
              {t("tournament.settings")}
            </Button>
            {status !== "finished" && (
              <ConfirmButton label={t("tournament.end")} onConfirm={() => endTournament(id)}>
                <p>{t("tournament.end.confirm")}</p>
              </ConfirmButton>
            )}
          </div>
        )}
      </section>
      <section class="tournament-card">
        <h2>{t("tournament.rules")}</h2>
        <HouseRules game={tournament.game} rules={tournament.rules} />
      </section>
      <Organisers tournament={tournament} />
      {editing && <SettingsDialog tournament={tournament} onClose={() => setEditing(false)} />}
    </div>
  );
}

function Organisers({ tournament }: { tournament: TournamentInfo }) {
  const { id, organisers, me } = tournament;
  const [asking, setAsking] = useState(false);
  const own = organisers.findIndex((person) => person.id === me?.person);
  return (
    <section class="tournament-card">
      <h2>{t("tournament.organisers")}</h2>
      <ul class="organiser-list">
        {organisers.map((person, index) => {
          const others = organisers.filter((each) => each !== person);
          const removable = own >= 0 && own <= index && others.some(({ claimed }) => claimed);
          return (
            <li key={person.id}>
              <span>
                <PersonName person={person} />
                {others.some(({ name }) => name === person.name) && (
                  <span class="field-hint">
                    {t("tournament.claims.code", { code: requestCode(person) })}
                  </span>
                )}
              </span>
              {removable && (
                <ConfirmButton
                  variant="quiet"
                  label={t(own === index ? "tournament.stepDown" : "tournament.organisers.remove")}
                  onConfirm={() => removeOrganiser(id, person.id)}
                >
                  <b>
                    <PersonName person={person} />
                  </b>
                  <p>{t("tournament.organisers.remove.confirm")}</p>
                </ConfirmButton>
              )}
            </li>
          );
        })}
      </ul>
      {me?.organiser ? (
        <p class="field-hint">{t("tournament.organisers.hint")}</p>
      ) : (
        <Button onClick={() => setAsking(true)}>{t("tournament.claim.organiser")}</Button>
      )}
      {asking && (
        <ClaimDialog
          tournament={tournament}
          kind="organiser"
          onClose={() => {
            setAsking(false);
            // The request is shown at the top of the page.
            scrollTo(0, 0);
          }}
        />
      )}
    </section>
  );
}
