import type { ComponentChildren } from "preact";
import type { FriendInfo, PublicPlayer } from "../api/types";
import { personName } from "../board/seating";
import { PersonFace } from "../board/seats/Face";
import { rich, t } from "../i18n";
import "./friends.css";

interface PersonRowProps {
  person: PublicPlayer & { online?: boolean };
  detail?: ComponentChildren;
  /** Buttons. */
  children?: ComponentChildren;
}

export function PersonRow({ person, detail, children }: PersonRowProps) {
  return (
    <li class="friend-row">
      <span class="face" data-online={person.online || undefined}>
        <PersonFace {...person} />
      </span>
      <span class="friend-text">
        <span>
          <bdi>{personName(person)}</bdi>{" "}
          {person.online && <small class="friend-online">{t("friends.online")}</small>}
        </span>{" "}
        {detail && <small>{detail}</small>}
      </span>
      {children}
    </li>
  );
}

/** The player's score against a friend, or as their partner if they have never been rivals. */
export function headToHeadText(friend: FriendInfo): string {
  const { wins, losses, wins_together, losses_together } = friend;
  if (wins + losses > 0) return t("friends.score", { wins, losses });
  if (wins_together + losses_together === 0) return t("friends.score.none");
  return t("friends.score.together", { wins: wins_together, losses: losses_together });
}

export function withPersonName(
  key: "friends.add.title" | "friends.remove.text",
  person: PublicPlayer,
) {
  return rich(key, { name: <bdi>{personName(person)}</bdi> });
}
