import { useEffect, useState } from "preact/hooks";
import { Barred } from "../account/Barred";
import { dismissal, errorText } from "../api/client";
import { fetchClub, fetchMe } from "../api/club";
import { GAMES } from "../games";
import { JoinBar } from "../gathering/JoinBar";
import { t } from "../i18n";
import { Masthead } from "../page/Masthead";
import { Link } from "../router";
import { Button, Icon, Notice, useTitle } from "../ui";
import { useLoaded } from "../useLoaded";
import { GameTile } from "./GameTile";
import { NameDialog } from "./NameDialog";
import { Shortcuts } from "./Shortcuts";
import { Unfinished } from "./Unfinished";
import "./home.css";

/** `code` is a short code from the address, to look up at once. */
export function HomePage({ code }: { code?: string }) {
  useTitle(t("home.title"));
  const club = useLoaded(fetchClub);
  const me = useLoaded(fetchMe);
  const [naming, setNaming] = useState(false);
  const name = me.value?.player?.name;
  const error = club.error ?? me.error;

  function reload() {
    club.reload();
    me.reload();
  }
  useEffect(() => {
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  });
  useEffect(() => dismissal.subscribe(me.reload), []);
  if (me.value?.barred) return <Barred why={me.value.barred} />;

  // The tiles do not wait for the server, so the page is whole at once on a slow connection.
  const games = GAMES.filter(({ id }) => club.value?.games.includes(id) ?? true);
  return (
    <div class="home">
      <Masthead>
        <Button
          variant="quiet"
          class="name-button"
          icon="person"
          title={t("home.name.change")}
          onClick={() => setNaming(true)}
        >
          <bdi>{name ?? t("home.name.guest")}</bdi>
        </Button>
      </Masthead>
      <main class="home-main">
        <div class="welcome">
          <h1>{t("home.headline")}</h1>
          <p>{t("home.tagline")}</p>
        </div>
        {error !== undefined && <Notice onRetry={reload}>{errorText(error)}</Notice>}
        <Shortcuts />
        <Unfinished tables={me.value?.tables ?? []} />
        <div class="game-tiles">
          {games.map((game) => (
            <GameTile key={game.id} game={game} club={club.value} />
          ))}
        </div>
        <JoinBar code={code} />
      </main>
      {naming && (
        <NameDialog name={name ?? ""} onSaved={me.reload} onClose={() => setNaming(false)}>
          <Link class="button button-secondary" href={name ? "/account" : "/sign-in"}>
            {t(name ? "account.more" : "signIn.offer")}
            <Icon name="forward" />
          </Link>
        </NameDialog>
      )}
    </div>
  );
}
