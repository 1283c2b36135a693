import { useState } from "preact/hooks";
import type { ClubInfo } from "../../api/types";
import { botHint, botName } from "../../board/botName";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { isStaticSite } from "../../lib/site";
import { useCanPlayLocally } from "../../offline/start";
import { Choice, Dialog, Notice, Toggle } from "../../ui";
import { PlayButton } from "./PlayButton";
import { chosenBot, chosenPartner, type Setup } from "./setup";

interface SetupDialogProps {
  game: Game;
  club: ClubInfo | undefined;
  setup: Setup;
  onChange: (setup: Setup) => void;
  onClose: () => void;
}

export function SetupDialog({ game, club, setup, onChange, onClose }: SetupDialogProps) {
  // A toast would be hidden behind the dialog, so errors are shown inside it.
  const [failure, setFailure] = useState("");
  const canPlayLocally = useCanPlayLocally();
  const inTeams = game.seatCount(setup.rules) > 2;
  return (
    <Dialog
      title={t("home.setup", { game: t(`game.${game.id}`) })}
      onClose={onClose}
      footer={
        <>
          {failure && <Notice>{failure}</Notice>}
          <PlayButton game={game} setup={setup} club={club} onError={setFailure} />
        </>
      }
    >
      {club && (
        <Choice
          label={t(inTeams ? "home.bot.opponents" : "home.bot")}
          hint={botHint(chosenBot(setup, club))}
          options={club.bots}
          text={botName}
          value={chosenBot(setup, club)}
          onChange={(bot) => onChange({ ...setup, bot })}
        />
      )}
      {club && inTeams && (
        <Choice
          label={t("home.bot.partner")}
          hint={botHint(chosenPartner(setup, club))}
          options={club.bots}
          text={botName}
          value={chosenPartner(setup, club)}
          onChange={(partner) => onChange({ ...setup, partner })}
        />
      )}
      <game.OptionsForm rules={setup.rules} onChange={(rules) => onChange({ ...setup, rules })} />
      {game.hasRunningScore && (
        <Toggle
          label={t("options.runningScore")}
          hint={t("options.runningScore.hint")}
          checked={setup.runningScore}
          onChange={(runningScore) => onChange({ ...setup, runningScore })}
        />
      )}
      {canPlayLocally && !isStaticSite && (
        <Toggle
          label={t("offline.choice")}
          hint={t("offline.choice.hint")}
          checked={setup.local ?? false}
          onChange={(local) => onChange({ ...setup, local })}
        />
      )}
    </Dialog>
  );
}
