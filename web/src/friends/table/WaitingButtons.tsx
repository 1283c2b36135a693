import { useState } from "preact/hooks";
import type { FriendInfo, RegularInfo, TableInfo } from "../../api/types";
import { t } from "../../i18n";
import { openSeats, seatRole } from "../../lobby/labels";
import { Button, Choice, Dialog, Loading, Notice, useAction } from "../../ui";
import { challenge, withdrawChallenge } from "../api";
import { headToHeadText, PersonRow } from "../PersonRow";
import { ownScoreText, TallyDialog } from "../regular/Tally";
import { onlineFirst, useFriends } from "../useFriends";

interface TableProps {
  table: TableInfo;
  onTable: (table: TableInfo) => void;
}

interface WaitingButtonsProps extends TableProps {
  regular: RegularInfo | undefined;
  mayChallenge: boolean;
}

export function WaitingButtons({ table, onTable, regular, mayChallenge }: WaitingButtonsProps) {
  const [panel, setPanel] = useState<"friends" | "tally">();
  const { list } = useFriends();
  const close = () => setPanel(undefined);
  const here = list?.friends.filter(({ online }) => online).length ?? 0;
  const hasRoom = table.seats.some(({ kind, challenge }) => kind === "open" || challenge);
  return (
    <div class="friend-buttons">
      {mayChallenge && hasRoom && (
        <Button
          icon={regular ? undefined : "people"}
          aria-haspopup="dialog"
          onClick={() => setPanel("friends")}
        >
          <span>
            {t("challenge.friend")} <small>{t("friends.online.count", { here })}</small>
          </span>
        </Button>
      )}
      {regular && (
        <Button
          icon={mayChallenge && hasRoom ? undefined : "podium"}
          aria-haspopup="dialog"
          onClick={() => setPanel("tally")}
        >
          <span>
            <bdi>{regular.name}</bdi> <small>{ownScoreText(regular)}</small>
          </span>
        </Button>
      )}
      {panel === "friends" && (
        <Dialog class="friend-dialog" title={t("challenge.friend")} onClose={close}>
          {list ? <Friends {...{ table, onTable }} friends={list.friends} /> : <Loading />}
        </Dialog>
      )}
      {panel === "tally" && regular && <TallyDialog regular={regular} onClose={close} />}
    </div>
  );
}

function Friends({ table, onTable, friends }: TableProps & { friends: FriendInfo[] }) {
  const [wanted, setWanted] = useState<number>();
  const { failure, run } = useAction();
  const send = (change: () => Promise<TableInfo>) => () => run(() => change().then(onTable));
  const open = openSeats(table);
  // One open seat of each team.
  const choices = open.filter((seat) => !open.includes(seat - 2));
  const chosen = choices.find((seat) => seat === wanted) ?? choices[0];

  function row(friend: FriendInfo) {
    const seat = table.seats.findIndex(({ profile }) => profile === friend.id);
    if (seat < 0) {
      return (
        <PersonRow key={friend.id} person={friend} detail={headToHeadText(friend)}>
          <Button
            variant="primary"
            disabled={chosen === undefined}
            onClick={send(() => challenge(table.id, friend.id, chosen))}
          >
            {t("challenge.do")}
          </Button>
        </PersonRow>
      );
    }
    const made = table.seats[seat]?.challenge;
    const detail = made ? t("seat.unready") : seatRole(table, seat);
    return (
      <PersonRow key={friend.id} person={friend} detail={detail}>
        {made && (table.hosting || made.seat === table.seat) && (
          <Button onClick={send(() => withdrawChallenge(table.id, seat))}>
            {t("challenge.withdraw")}
          </Button>
        )}
      </PersonRow>
    );
  }
  return (
    <>
      {choices.length > 1 && (
        <Choice
          label={t("challenge.seat")}
          options={choices}
          text={(seat) => seatRole(table, seat)}
          value={chosen}
          onChange={setWanted}
        />
      )}
      {failure && <Notice>{failure}</Notice>}
      <ul class="friend-list">{onlineFirst(friends).map(row)}</ul>
    </>
  );
}
