import { useEffect, useState } from "preact/hooks";
import { errorText } from "../api/client";
import { fetchClub, fetchMe } from "../api/endpoints";
import { sessionEnd } from "../api/session";
import type { TableSummary } from "../api/types";
import { PersonFace } from "../board/seats/Face";
import { FriendsAtHome, hasHomeRow, useSummary } from "../friends/lazy";
import { GAMES } from "../games";
import { t } from "../i18n";
import { playerName } from "../i18n/names";
import { onReconnect } from "../lib/reachability";
import { isStaticSite, linkedClub } from "../lib/site";
import { useAsync } from "../lib/useAsync";
import { JoinBar } from "../lobby/join/JoinBar";
import { summaryOf } from "../offline/saved";
import { usePlaysLocally } from "../offline/start";
import { useLocalMatches } from "../offline/storage";
import { NotificationSlot } from "../page/NotificationSlot";
import { SiteHeader } from "../page/SiteHeader";
import { AccessDeniedPage } from "../players/AccessDeniedPage";
import { NameDialog } from "../players/NameDialog";
import { Button, Icon, Notice, useTitle } from "../ui";
import { GameTile } from "./GameTile";
import { UnfinishedMatches } from "./UnfinishedMatches";
import "./home.css";

function isUnhurried({ turn_seconds, seats }: TableSummary): boolean {
  return turn_seconds === null && seats.filter(({ kind }) => kind === "person").length > 1;
}

/** `code` is a short code from the URL, to look up at once. */
export function HomePage({ code }: { code?: string }) {
  useTitle(t("home.title"));
  const club = useAsync(fetchClub);
  const me = useAsync(fetchMe);
  const [naming, setNaming] = useState(false);
  const name = me.value?.player?.name;
  const error = club.error ?? me.error;
  const offline = usePlaysLocally(false);
  const onDevice = useLocalMatches().filter(({ record, fault }) => !record && !fault);
  const friends = useSummary();
  const crowded =
    me.value?.tables.length ||
    hasHomeRow(friends.value) ||
    onDevice.length ||
    (offline && !isStaticSite);

  function reload() {
    club.reload();
    me.reload();
  }
  useEffect(() => onReconnect(reload));
  useEffect(() => sessionEnd.subscribe(me.reload), []);
  if (me.value?.barred) return <AccessDeniedPage why={me.value.barred} />;

  // The tiles render before the server responds, so a slow connection does not delay the page.
  const games = GAMES.filter(({ id }) => club.value?.games.includes(id) ?? true);
  return (
    <div class="home">
      <SiteHeader here="/">
        {(me.value || !offline) && (
          <Button
            variant="quiet"
            class="name-button"
            title={t("home.name.change")}
            onClick={() => setNaming(true)}
          >
            <span class="face">
              <PersonFace {...me.value?.player} />
            </span>
            <bdi>{name ? playerName(name) : t("home.name.guest")}</bdi>
          </Button>
        )}
      </SiteHeader>
      <main class="home-main">
        <div class="welcome" data-crowded={crowded ? true : undefined}>
          <h1>{t("home.headline")}</h1>
          <p>{t("home.tagline")}</p>
        </div>
        {offline && !isStaticSite && (
          <p class="offline-line" role="status">
            {t("offline.home")}
          </p>
        )}
        {error !== undefined && !offline && <Notice onRetry={reload}>{errorText(error)}</Notice>}
        <UnfinishedMatches tables={me.value?.tables ?? []} local={onDevice.map(summaryOf)} />
        <FriendsAtHome {...friends} />
        {me.value?.tables.some(isUnhurried) && <NotificationSlot name="offer" reason="turn" />}
        <div class="game-tiles">
          {games.map((game) => (
            <GameTile key={game.id} game={game} club={club.value} />
          ))}
        </div>
        {!isStaticSite && <JoinBar code={code} />}
        {linkedClub && (
          <a class="button button-secondary club-link" href={linkedClub}>
            <Icon name="people" />
            {t("offline.club")}
          </a>
        )}
      </main>
      {naming && (
        <NameDialog
          name={name ?? ""}
          picture={me.value?.player?.picture ?? null}
          onSaved={me.reload}
          onClose={() => setNaming(false)}
        >
          <a class="button button-secondary" href={name ? "/account" : "/sign-in"}>
            {t(name ? "account.more" : "signIn.offer")}
            <Icon name="forward" />
          </a>
        </NameDialog>
      )}
    </div>
  );
}
