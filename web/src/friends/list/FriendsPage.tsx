import { useEffect, useState } from "preact/hooks";
import { errorText } from "../../api/client";
import { fetchMe } from "../../api/endpoints";
import { signedIn } from "../../api/session";
import type { FriendsInfo } from "../../api/types";
import { t } from "../../i18n";
import { useStore } from "../../lib/store";
import { useAsync } from "../../lib/useAsync";
import { NotificationSlot } from "../../page/NotificationSlot";
import { SiteHeader } from "../../page/SiteHeader";
import { AccessDeniedPage } from "../../players/AccessDeniedPage";
import { Button, IconButton, Loading, Notice, Toggle, toast, useAction, useTitle } from "../../ui";
import { acceptRequest, dropRequest, revokeLinks, setHidden } from "../api";
import { useSummary } from "../lazy";
import { PersonRow } from "../PersonRow";
import { RecoveryReminder } from "../RecoveryReminder";
import { RegularCard } from "../regular/RegularCard";
import { needsReminder } from "../reminder";
import { onlineFirst, useFriends } from "../useFriends";
import { FriendRow } from "./FriendRow";
import { LinkDialog } from "./LinkDialog";

const NOBODY: FriendsInfo = { friends: [], received: [], sent: [], hidden: false, links: 0 };

export function FriendsPage() {
  useTitle(t("nav.friends"));
  const me = useAsync(fetchMe);
  const player = useStore(signedIn);
  const { list: live, lost, receive } = useFriends();
  const { value: summary, error: summaryError, reload } = useSummary();
  const [linking, setLinking] = useState(false);
  const { run } = useAction();
  const list = live ?? (me.value && !player ? NOBODY : undefined);
  // A match or a friend that changes the list can change the tallies and the reminder too.
  const scores = live?.friends.map((each) => [each.id, each.wins, each.losses]).join();
  useEffect(() => void (scores && reload()), [scores]);
  if (me.value?.barred) return <AccessDeniedPage why={me.value.barred} />;

  const send = (change: () => Promise<FriendsInfo>) =>
    run(() => change().then(receive, (error) => toast(errorText(error))));
  return (
    <>
      <SiteHeader here="/friends" />
      <main class="friends">
        <header>
          <h1>{t("nav.friends")}</h1>
          <Button icon="plus" aria-haspopup="dialog" onClick={() => setLinking(true)}>
            {t("friends.link")}
          </Button>
        </header>
        {list && lost && <Notice>{t("lobby.lost")}</Notice>}
        {!list && me.error !== undefined && (
          <Notice onRetry={me.reload}>{errorText(me.error)}</Notice>
        )}
        {!list && me.error === undefined && <Loading />}
        {list && (
          <div class="friends-column">
            {list.received.length + list.sent.length > 0 && <Requests {...{ list, send }} />}
            {list.friends.length === 0 ? (
              <p class="empty-state">{t("friends.none")}</p>
            ) : (
              <ul class="friend-section friend-list" aria-label={t("nav.friends")}>
                {onlineFirst(list.friends).map((friend) => (
                  <FriendRow key={friend.id} {...{ friend, receive }} />
                ))}
              </ul>
            )}
            {list.friends.length > 0 && <NotificationSlot name="offer" reason="friends" />}
          </div>
        )}
        {list && (
          <div class="friends-column">
            {summaryError !== undefined && (
              <Notice onRetry={reload}>{errorText(summaryError)}</Notice>
            )}
            {summary?.regular_tables.map((regular) => (
              <RegularCard key={regular.id} {...{ regular, reload }} />
            ))}
            {summary?.regular_tables.length === 0 && <p class="empty-state">{t("regular.none")}</p>}
            {needsReminder(summary) && <RecoveryReminder onDone={reload} />}
            {live && (
              <div class="friend-section">
                <Toggle
                  label={t("friends.visible")}
                  checked={!live.hidden}
                  onChange={(visible) => send(() => setHidden(!visible))}
                />
                {live.links > 0 && (
                  <Button icon="link" onClick={() => send(revokeLinks)}>
                    {t("friends.revoke")}
                  </Button>
                )}
              </div>
            )}
          </div>
        )}
      </main>
      {linking && <LinkDialog onClose={() => setLinking(false)} />}
    </>
  );
}

interface RequestsProps {
  list: FriendsInfo;
  send: (change: () => Promise<FriendsInfo>) => void;
}

function Requests({ list, send }: RequestsProps) {
  return (
    <ul class="friend-section friend-list" aria-label={t("friends.requests")}>
      {list.received.map((person) => (
        <PersonRow key={person.id} person={person} detail={t("friends.received")}>
          <Button variant="primary" onClick={() => send(() => acceptRequest(person.id))}>
            {t("waitingRoom.accept")}
          </Button>
          <IconButton
            icon="close"
            label={t("rematch.decline")}
            onClick={() => send(() => dropRequest(person.id))}
          />
        </PersonRow>
      ))}
      {list.sent.map((person) => (
        <PersonRow key={person.id} person={person} detail={t("friends.sent")}>
          <Button onClick={() => send(() => dropRequest(person.id))}>{t("common.cancel")}</Button>
        </PersonRow>
      ))}
    </ul>
  );
}
