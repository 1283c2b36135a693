import type { EntrantInfo, PersonInfo, TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { EntrantName, PersonName } from "../names";
import { placesOf } from "../selectors";

export type ClaimKind = "listed" | "substitute" | "organiser";

export interface Place {
  person: PersonInfo;
  entrant: EntrantInfo;
}

/** A listed name that no phone has is claimed. Any other place needs a substitute. */
export function claimKind({ person }: Place): ClaimKind {
  return person.claimed || person.name === null ? "substitute" : "listed";
}

export function claimablePlaces(tournament: TournamentInfo, kind: ClaimKind): Place[] {
  return [...placesOf(tournament).values()].filter(
    (place) =>
      claimKind(place) === kind &&
      !place.entrant.withdrawn &&
      place.entrant.id !== tournament.me?.entrant,
  );
}

/** Shown on the asker's page and the organiser's, since anyone may ask under any name. */
export function requestCode(person: PersonInfo): string {
  return person.id.slice(0, 4).toUpperCase();
}

export function PlaceName({ tournament, place }: { tournament: TournamentInfo; place?: Place }) {
  if (!place) return <span>{t("tournament.formerEntrant")}</span>;
  const entrant = <EntrantName tournament={tournament} id={place.entrant.id} />;
  if (place.entrant.people.length === 1) return entrant;
  return (
    <span>
      <PersonName person={place.person} /> <span class="field-hint">{entrant}</span>
    </span>
  );
}
