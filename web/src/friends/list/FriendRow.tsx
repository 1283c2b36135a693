import { useState } from "preact/hooks";
import type { FriendInfo, FriendsInfo } from "../../api/types";
import { personName } from "../../board/seating";
import { t } from "../../i18n";
import { formatDate } from "../../i18n/dates";
import { Button, ConfirmDialog, Dialog, IconButton } from "../../ui";
import { removeFriend } from "../api";
import { headToHeadText, PersonRow, withPersonName } from "../PersonRow";
import { ChallengeDialog } from "./ChallengeDialog";

interface FriendRowProps {
  friend: FriendInfo;
  receive: (list: FriendsInfo) => void;
}

export function FriendRow({ friend, receive }: FriendRowProps) {
  const [panel, setPanel] = useState<"challenge" | "details" | "remove">();
  const close = () => setPanel(undefined);
  const name = personName(friend);
  return (
    <PersonRow person={friend} detail={headToHeadText(friend)}>
      <Button
        variant={friend.online ? "primary" : "secondary"}
        aria-label={t("challenge.named", { name })}
        onClick={() => setPanel("challenge")}
      >
        {t("challenge.do")}
      </Button>
      <IconButton
        icon="info"
        label={t("friends.details", { name })}
        onClick={() => setPanel("details")}
      />
      {panel === "challenge" && <ChallengeDialog friend={friend} onClose={close} />}
      {panel === "details" && (
        <Dialog class="friend-dialog" title={<bdi>{name}</bdi>} onClose={close}>
          <table class="friend-tally">
            <thead>
              <tr>
                <th scope="col">{t("history.title")}</th>
                <th scope="col">{t("rated.wins")}</th>
                <th scope="col">{t("rated.losses")}</th>
              </tr>
            </thead>
            <tbody>
              <tr>
                <th scope="row">{t("friends.against")}</th>
                <td>{friend.wins}</td>
                <td>{friend.losses}</td>
              </tr>
              <tr>
                <th scope="row">{t("friends.together")}</th>
                <td>{friend.wins_together}</td>
                <td>{friend.losses_together}</td>
              </tr>
            </tbody>
          </table>
          <p class="field-hint">{t("friends.since", { day: formatDate(friend.since) })}</p>
          <Button onClick={() => setPanel("remove")}>{t("friends.remove")}</Button>
        </Dialog>
      )}
      {panel === "remove" && (
        <ConfirmDialog
          danger
          title={t("friends.remove")}
          confirmLabel={t("seat.remove.confirm")}
          onConfirm={() => removeFriend(friend.id).then(receive)}
          onClose={close}
        >
          <p>{withPersonName("friends.remove.text", friend)}</p>
        </ConfirmDialog>
      )}
    </PersonRow>
  );
}
