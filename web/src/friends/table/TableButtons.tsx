import { useState } from "preact/hooks";
import type { FriendsInfo, TableInfo } from "../../api/types";
import { t } from "../../i18n";
import { useAsync } from "../../lib/useAsync";
import { Button, Dialog, Loading, Notice, useAction } from "../../ui";
import { askSeat, dropRequest, fetchRegularAt, keepTable } from "../api";
import { headToHeadText, PersonRow } from "../PersonRow";
import { NameDialog } from "../regular/NameDialog";
import { ownScoreText, TallyDialog } from "../regular/Tally";
import { useFriends } from "../useFriends";

function othersAt({ seats, seat: own }: TableInfo) {
  return seats.flatMap(({ profile, name, picture, program }, seat) =>
    profile && name && seat !== own ? [{ seat, id: profile, name, picture, program }] : [],
  );
}

function among<T extends { id: string }>(people: T[] | undefined, id: string): T | undefined {
  return people?.find((each) => each.id === id);
}

/** For a player in a match with other people: making friends of them, and keeping the table. */
export function TableButtons({ table }: { table: TableInfo }) {
  const [panel, setPanel] = useState<"people" | "keep" | "tally">();
  const { list, receive } = useFriends();
  const kept = useAsync(() => fetchRegularAt(table.id));
  const regular = kept.value;
  const close = () => setPanel(undefined);
  const friends = othersAt(table).map(({ id }) => among(list?.friends, id));
  const [rival] = friends.length === 1 ? friends : [];
  const allFriends = friends.every(Boolean);
  // The server has the same rule.
  const mayKeep = allFriends || !(table.public || table.rated || table.tournament);

  function showTally() {
    kept.reload();
    setPanel("tally");
  }
  return (
    <div class="friend-buttons">
      <Button icon="people" aria-haspopup="dialog" onClick={() => setPanel("people")}>
        <span>
          {t(allFriends ? "nav.friends" : "friends.ask.all")}
          {rival && <small> {headToHeadText(rival)}</small>}
        </span>
      </Button>
      {regular && (
        <Button icon="podium" aria-haspopup="dialog" onClick={showTally}>
          <span>
            <bdi>{regular.name}</bdi> <small>{ownScoreText(regular)}</small>
          </span>
        </Button>
      )}
      {!regular && mayKeep && (
        <Button icon="again" aria-haspopup="dialog" onClick={() => setPanel("keep")}>
          {t("regular.keep")}
        </Button>
      )}
      {panel === "people" && <PeopleDialog {...{ table, list, receive }} onClose={close} />}
      {panel === "keep" && (
        <NameDialog
          title={t("regular.keep")}
          name={t("regular.name.default")}
          onSave={(name) => keepTable(table.id, name).then(showTally)}
          onClose={close}
        >
          <p class="field-hint">{t("regular.keep.text")}</p>
        </NameDialog>
      )}
      {panel === "tally" && regular && <TallyDialog regular={regular} onClose={close} />}
    </div>
  );
}

interface PeopleDialogProps {
  table: TableInfo;
  list: FriendsInfo | undefined;
  receive: (list: FriendsInfo) => void;
  onClose: () => void;
}

function PeopleDialog({ table, list, receive, onClose }: PeopleDialogProps) {
  const { failure, run } = useAction();
  const send = (change: () => Promise<FriendsInfo>) => () => run(() => change().then(receive));
  const rows = othersAt(table).map((person) => {
    const { id, seat } = person;
    const friend = among(list?.friends, id);
    if (friend) return <PersonRow key={id} person={friend} detail={headToHeadText(friend)} />;
    if (table.seats[seat]?.blocked)
      return <PersonRow key={id} person={person} detail={t("block.state")} />;
    if (among(list?.sent, id)) {
      return (
        <PersonRow key={id} person={person} detail={t("friends.sent")}>
          <Button onClick={send(() => dropRequest(id))}>{t("common.cancel")}</Button>
        </PersonRow>
      );
    }
    const asks = among(list?.received, id);
    return (
      <PersonRow key={id} person={person} detail={asks && t("friends.received")}>
        <Button variant="primary" onClick={send(() => askSeat(table.id, seat))}>
          {t(asks ? "waitingRoom.accept" : "friends.ask")}
        </Button>
      </PersonRow>
    );
  });
  return (
    <Dialog class="friend-dialog" title={t("nav.friends")} onClose={onClose}>
      {list ? <ul class="friend-list">{rows}</ul> : <Loading />}
      {failure && <Notice>{failure}</Notice>}
    </Dialog>
  );
}
