import { Fragment } from "preact";
import type { EntrantInfo, PersonInfo, TournamentInfo } from "../api/types";
import { t } from "../i18n";
import { playerName } from "../i18n/names";
import "./names.css";

const BETWEEN_PARTNERS = " & ";

interface Index {
  byId: Map<string, EntrantInfo>;
  /** The names that more than one entrant has. */
  shared: Set<string>;
}

const indexes = new WeakMap<EntrantInfo[], Index>();

function indexOf({ entrants }: TournamentInfo): Index {
  const known = indexes.get(entrants);
  if (known) return known;
  const index: Index = { byId: new Map(), shared: new Set() };
  const seen = new Set<string>();
  for (const entrant of entrants) {
    index.byId.set(entrant.id, entrant);
    (seen.has(comparable(entrant)) ? index.shared : seen).add(comparable(entrant));
  }
  indexes.set(entrants, index);
  return index;
}

function comparable({ people }: EntrantInfo): string {
  return JSON.stringify(people.map(({ name }) => name?.toLowerCase()).sort());
}

/** Undefined for a lone player who has since become part of a pair. */
export function findEntrant(tournament: TournamentInfo, id: string | null | undefined) {
  return indexOf(tournament).byId.get(id ?? "");
}

export function personName({ name }: PersonInfo): string {
  return name === null ? t("account.former") : playerName(name);
}

export function PersonName({ person }: { person: PersonInfo }) {
  return <bdi>{personName(person)}</bdi>;
}

/** Entrants of one name are told apart by their entry numbers, which never change. */
function suffix(tournament: TournamentInfo, entrant: EntrantInfo): string {
  const shared = indexOf(tournament).shared.has(comparable(entrant));
  return shared ? ` ${t("tournament.namesake", { number: entrant.number })}` : "";
}

/** As plain text, for labels and searches. On the page, use `EntrantName`. */
export function entrantName(tournament: TournamentInfo, id: string): string {
  const entrant = findEntrant(tournament, id);
  if (!entrant) return t("tournament.formerEntrant");
  return entrant.people.map(personName).join(BETWEEN_PARTNERS) + suffix(tournament, entrant);
}

export function EntrantName({ tournament, id }: { tournament: TournamentInfo; id: string }) {
  const entrant = findEntrant(tournament, id);
  if (!entrant) return <span>{t("tournament.formerEntrant")}</span>;
  const number = suffix(tournament, entrant).trim();
  return (
    <span class="entrant-name">
      {isolated(entrant.people.map(personName))}
      {number && " "}
      {number && <span style={{ whiteSpace: "nowrap" }}>{number}</span>}
    </span>
  );
}

/** Names that are not yet an entrant's. */
export function PartnerNames({ names }: { names: string[] }) {
  return <span class="entrant-name">{isolated(names)}</span>;
}

function isolated(names: string[]) {
  return names.map((name, index) => (
    <Fragment key={index}>
      {index > 0 && BETWEEN_PARTNERS}
      <bdi>{name}</bdi>
    </Fragment>
  ));
}

interface EntrantNamesProps {
  tournament: TournamentInfo;
  ids: string[];
  /** Any beyond this many are only counted. */
  most?: number;
}

export function EntrantNames({ tournament, ids, most = 6 }: EntrantNamesProps) {
  return (
    <>
      {ids.slice(0, most).map((id, index) => (
        <Fragment key={id}>
          {index > 0 && " · "}
          <EntrantName tournament={tournament} id={id} />
        </Fragment>
      ))}
      {ids.length > most && ` · ${t("tournament.more", { number: ids.length - most })}`}
    </>
  );
}
