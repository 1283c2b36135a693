import { useState } from "preact/hooks";
import type { ClubInfo } from "../api/types";
import { botName } from "../board/botName";
import type { Game } from "../games/game";
import { t } from "../i18n";
import { isStaticSite } from "../lib/site";
import { FriendsDialog } from "../lobby/create/FriendsDialog";
import { PlayButton } from "../lobby/create/PlayButton";
import { SetupDialog } from "../lobby/create/SetupDialog";
import { chosenBot, loadSetup, type Setup, saveSetup } from "../lobby/create/setup";
import { DEVICE, usePlaysLocally } from "../offline/start";
import { GamePicture } from "../page/GamePicture";
import { Button, Icon } from "../ui";
import "./game-tile.css";

export function GameTile({ game, ...props }: { game: Game; club: ClubInfo | undefined }) {
  const [setup, setSetup] = useState(() => loadSetup(game));
  const club = usePlaysLocally(setup.local) ? DEVICE : props.club;
  const [panel, setPanel] = useState<"setup" | "friends">();
  const close = () => setPanel(undefined);
  function change(next: Setup) {
    setSetup(next);
    saveSetup(game, next);
  }
  const name = t(`game.${game.id}`);
  const summary = game.summariseRules(setup.rules);
  if (club) summary.push(botName(chosenBot(setup, club)));

  return (
    <section class="game-tile" data-game={game.id} aria-label={name}>
      <GamePicture game={game.id} />
      <a class="button button-secondary game-tile-guide" href={`/rules/${game.id}`}>
        <Icon name="book" />
        {t("home.guide")}
      </a>
      <div class="game-tile-body">
        <div class="game-tile-title">
          <h2>{name}</h2>
          <p>{t(`home.${game.id}.origin`)}</p>
        </div>
        <Button
          class="setup-button"
          icon="sliders"
          aria-haspopup="dialog"
          onClick={() => setPanel("setup")}
        >
          <span>
            <b>{t("options.title")}</b> <small>{summary.join(" · ")}</small>
          </span>
        </Button>
        <p class="game-tile-blurb">{t(`home.${game.id}.blurb`)}</p>
        <div class="game-tile-actions">
          <PlayButton game={game} setup={setup} club={club} />
          {!isStaticSite && (
            <>
              <Button
                class="friends-button"
                icon="people"
                aria-haspopup="dialog"
                onClick={() => setPanel("friends")}
              >
                {t("friends.button")}
              </Button>
              <a class="button button-secondary find-button" href={`/find/${game.id}`}>
                <Icon name="search" />
                {t("rated.find")}
              </a>
            </>
          )}
        </div>
      </div>
      {panel === "friends" && (
        <FriendsDialog game={game} setup={setup} onChange={change} onClose={close} />
      )}
      {panel === "setup" && (
        <SetupDialog game={game} club={club} setup={setup} onChange={change} onClose={close} />
      )}
    </section>
  );
}
