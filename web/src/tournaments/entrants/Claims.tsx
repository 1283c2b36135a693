import { useState } from "preact/hooks";
import type { ClaimInfo, TournamentInfo } from "../../api/types";
import { rich, t } from "../../i18n";
import { Button, ignoreDoubleClick, Notice, useAction } from "../../ui";
import { dropClaim, grantClaim } from "../api";
import { ConfirmButton } from "../fields/ConfirmButton";
import { PersonName } from "../names";
import { placesOf } from "../selectors";
import { claimKind, PlaceName, requestCode } from "./places";
import "./entrants.css";

const SHOWN_AT_FIRST = 3;

/** The requests that wait: all of them for an organiser, and otherwise the reader's own. */
export function Claims({ tournament }: { tournament: TournamentInfo }) {
  const [all, setAll] = useState(false);
  const { id, claims, me } = tournament;
  const { failure, run } = useAction();
  if (claims.length === 0) return null;
  const places = placesOf(tournament);

  function row({ person, place: placeId }: ClaimInfo) {
    const place = places.get(placeId ?? "");
    const kind = placeId === null ? "organiser" : place ? claimKind(place) : "listed";
    const text = rich(`tournament.claims.${kind}`, {
      name: (
        <b>
          <PersonName person={person} />
        </b>
      ),
      place: <PlaceName tournament={tournament} place={place} />,
    });
    const grant = () => grantClaim(id, person.id, placeId);
    const drop = () => dropClaim(id, person.id);
    return (
      // A changed request is a new row, so that an open confirmation closes.
      <li key={`${person.id} ${placeId}`}>
        <p>{text}</p>
        <p class="field-hint">{t("tournament.claims.code", { code: requestCode(person) })}</p>
        <div class="tournament-buttons">
          {me?.organiser && kind === "listed" && (
            <Button variant="primary" onClick={ignoreDoubleClick(() => run(grant))}>
              {t("tournament.claims.grant")}
            </Button>
          )}
          {me?.organiser && kind !== "listed" && (
            <ConfirmButton variant="primary" label={t("tournament.claims.grant")} onConfirm={grant}>
              <p>{text}</p>
              <p>{t(`tournament.claims.${kind}.confirm`)}</p>
            </ConfirmButton>
          )}
          <Button onClick={ignoreDoubleClick(() => run(drop))}>
            {t(me?.organiser ? "tournament.claims.refuse" : "tournament.claims.cancel")}
          </Button>
        </div>
      </li>
    );
  }
  const title = t(me?.organiser ? "tournament.claims" : "tournament.claims.own");
  return (
    <section class="tournament-card tournament-waiting" aria-label={title}>
      <h2>{title}</h2>
      {me?.organiser && <p class="field-hint">{t("tournament.claims.hint")}</p>}
      {failure && <Notice>{failure}</Notice>}
      <ul class="claim-list">{(all ? claims : claims.slice(0, SHOWN_AT_FIRST)).map(row)}</ul>
      {!all && claims.length > SHOWN_AT_FIRST && (
        <Button variant="quiet" onClick={() => setAll(true)}>
          {t("tournament.showAll", { number: claims.length })}
        </Button>
      )}
    </section>
  );
}
