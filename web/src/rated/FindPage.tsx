import type { QueueInfo } from "../api/types";
import { NameField, useName } from "../gathering/NameField";
import { t } from "../i18n";
import { GamePicture } from "../page/GamePicture";
import { Link } from "../router";
import { wakeSound } from "../table/sounds";
import { Button, Icon, Notice, useAttempt, useTitle } from "../ui";
import { enterQueue } from "./api";
import { Frame } from "./Frame";
import { fits, ModeChoice, type Modes, useMode } from "./modes";
import { Rating } from "./Rating";
import { Searching } from "./Searching";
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
  // A search for another game is not taken up again unasked.
  const resumed = first.ticket?.table || fits(modeOf(first) ?? modes[0], asked);
  const { queue, setQueue, lost } = useQueue(resumed ? first : { ...first, ticket: null });
  const [mode, setMode] = useMode(modes, asked);
  const { busy, failure, run } = useAttempt();
  const name = useName();

  const sought = modeOf(queue);
  if (queue.ticket && sought) {
    return (
      <Frame game={sought.game.id}>
        <Searching mode={sought} ticket={queue.ticket} now={queue.now} {...{ lost, setQueue }} />
      </Frame>
    );
  }

  function search(withFriend: boolean) {
    // Only a tap may allow the sound that tells of a found match.
    wakeSound();
    setMode(mode);
    run(async () => {
      await name.save();
      setQueue(await enterQueue(mode.name, withFriend));
    });
  }
  return (
    <Frame game={mode.game.id} page="find">
      <h1 class="visually-hidden">{t("rated.find")}</h1>
      <ModeChoice modes={modes} mode={mode} onChange={setMode} />
      <section class="rated-card">
        <GamePicture game={mode.game.id} />
        <form
          class="rated-card-body"
          onSubmit={(event) => {
            event.preventDefault();
            search(false);
          }}
        >
          <div class="rated-seeker">
            <NameField name={name} />
            <Rating label={t("rated.yours")} rating={mode.rating} provisional={mode.to_go > 0} />
          </div>
          <p class="field-hint">{t("rated.terms", { seconds })}</p>
          {failure && <Notice>{failure}</Notice>}
          <Button variant="primary" icon="search" type="submit" aria-busy={busy}>
            {t("rated.find")}
          </Button>
          {mode.players > 2 && (
            <div class="rated-buttons">
              <Button icon="people" onClick={() => search(true)}>
                {t("rated.withFriend")}
              </Button>
              <Link class="button button-secondary" href="/partner">
                <Icon name="code" />
                {t("rated.haveCode")}
              </Link>
            </div>
          )}
        </form>
      </section>
    </Frame>
  );
}
