import { useState } from "preact/hooks";
import type { ClubInfo } from "../api/types";
import { botName } from "../games/botName";
import type { Game } from "../games/game";
import { t } from "../i18n";
import { GamePicture } from "../page/GamePicture";
import { Link } from "../router";
import { Button, Icon } from "../ui";
import { PlayButton } from "./PlayButton";
import { SetupDialog } from "./SetupDialog";
import { chosenBot, loadSetup, type Setup, saveSetup } from "./setup";
import "./game-tile.css";

export function GameTile({ game, club }: { game: Game; club: ClubInfo | undefined }) {
  const [setup, setSetup] = useState(() => loadSetup(game));
  const [choosing, setChoosing] = useState(false);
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
      <div class="game-tile-body">
        <div class="game-tile-title">
          <h2>{name}</h2>
          <p>{t(`home.${game.id}.origin`)}</p>
        </div>
        <Link class="button button-quiet game-tile-guide" href={`/rules/${game.id}`}>
          <Icon name="book" />
          {t("home.guide")}
        </Link>
        <p class="game-tile-blurb">{t(`home.${game.id}.blurb`)}</p>
        <Button
          class="setup-button"
          icon="sliders"
          aria-haspopup="dialog"
          onClick={() => setChoosing(true)}
        >
          <span>
            <b>{t("options.title")}</b> <small>{summary.join(" · ")}</small>
          </span>
        </Button>
        <PlayButton game={game} setup={setup} club={club} />
      </div>
      {choosing && (
        <SetupDialog
          game={game}
          club={club}
          setup={setup}
          onChange={change}
          onClose={() => setChoosing(false)}
        />
      )}
    </section>
  );
}
