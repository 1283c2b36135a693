import { useRef, useState } from "preact/hooks";
import { errorText } from "../../api/client";
import type { ClubInfo } from "../../api/types";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { Button, toast } from "../../ui";
import type { Setup } from "./setup";
import { startMatch } from "./startMatch";

interface PlayButtonProps {
  game: Game;
  setup: Setup;
  /** Fetched at the tap if it has not arrived yet. */
  club?: ClubInfo;
  onError?: (text: string) => void;
}

/** Creates a table against the computer and navigates to it. A double tap creates only one. */
export function PlayButton({ game, setup, club, onError = toast }: PlayButtonProps) {
  const [busy, setBusy] = useState(false);
  // A ref, because a second tap can arrive before the state is rendered.
  const asked = useRef(false);

  async function play() {
    if (asked.current) return;
    asked.current = true;
    setBusy(true);
    try {
      navigate(await startMatch(game, setup, club));
    } catch (error) {
      onError(errorText(error));
      asked.current = false;
      setBusy(false);
    }
  }
  return (
    <Button
      variant="primary"
      class="play-button"
      icon="play"
      aria-label={t("home.play.game", { game: t(`game.${game.id}`) })}
      aria-busy={busy}
      onClick={play}
    >
      {t("home.play")}
    </Button>
  );
}
