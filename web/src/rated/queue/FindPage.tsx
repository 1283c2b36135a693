import type { QueueInfo } from "../../api/types";
import { unlockAudio } from "../../board/sounds";
import { t } from "../../i18n";
import { GamePicture } from "../../page/GamePicture";
import { NameField, useName } from "../../players/NameField";
import { Button, Icon, Notice, useAction, useTitle } from "../../ui";
import { enterQueue } from "../api";
import { ModeChoice, type Modes, matchesMode, useMode } from "../modes";
import { RatedLayout } from "../RatedLayout";
import { Rating } from "../Rating";
import { useHasParted } from "./partnership";
import { QueueStatus } from "./QueueStatus";
import { useQueue } from "./useQueue";

interface FindPageProps {
  modes: Modes;
  asked?: string;
  seconds: number;
  first: QueueInfo;
}

export function FindPage({ modes, asked, seconds, first }: FindPageProps) {
  useTitle(t("rated.find"));
  const modeOf = ({ ticket }: QueueInfo) => modes.find(({ name }) => name === ticket?.mode);
  // Resume an existing search only if it is for the requested game.
  const resumed = first.ticket?.table || matchesMode(modeOf(first) ?? modes[0], asked);
  const { queue, setQueue, lost, stopped } = useQueue(resumed ? first : { ...first, ticket: null });
  const [mode, setMode] = useMode(modes, asked);
  const { busy, failure, run } = useAction();
  const name = useName();
  // A search for another game is hidden, but its partnership still stands.
  const parted = useHasParted(queue.now === first.now ? first.ticket : queue.ticket);
  const notice = parted ? t("rated.parted") : stopped && t("rated.stopped");

  const queuedMode = modeOf(queue);
  if (queue.ticket && queuedMode) {
    return (
      <RatedLayout game={queuedMode.game.id}>
        <QueueStatus
          mode={queuedMode}
          ticket={queue.ticket}
          now={queue.now}
          {...{ lost, parted, setQueue }}
        />
      </RatedLayout>
    );
  }

  function search(withFriend: boolean) {
    // Browsers allow audio only after a tap, and a sound announces the match.
    unlockAudio();
    setMode(mode);
    run(async () => {
      await name.save();
      setQueue(await enterQueue(mode.name, withFriend));
    });
  }
  return (
    <RatedLayout game={mode.game.id} page="find">
      <h1 class="visually-hidden">{t("rated.find")}</h1>
      <ModeChoice modes={modes} mode={mode} onChange={setMode} />
      <section class="rated-card rated-card-pictured">
        <GamePicture game={mode.game.id} />
        <form
          class="rated-card-body"
          onSubmit={(event) => {
            event.preventDefault();
            search(false);
          }}
        >
          <div class="rated-player">
            <NameField name={name} />
            <Rating label={t("rated.yours")} rating={mode.rating} provisional={mode.to_go > 0} />
          </div>
          <p class="field-hint">{t("rated.terms", { seconds })}</p>
          {(failure || notice) && <Notice>{failure || notice}</Notice>}
          <Button variant="primary" icon="search" type="submit" aria-busy={busy}>
            {t("rated.find")}
          </Button>
          {mode.players > 2 && (
            <div class="rated-buttons">
              <Button icon="people" onClick={() => search(true)}>
                {t("rated.withFriend")}
              </Button>
              <a class="button button-secondary" href="/partner">
                <Icon name="code" />
                {t("rated.haveCode")}
              </a>
            </div>
          )}
        </form>
      </section>
    </RatedLayout>
  );
}
