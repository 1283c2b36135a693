import type { NotificationInfo } from "../api/types";
import { PersonFace } from "../board/seats/Face";
import { language } from "../i18n";
import { Icon } from "../ui";
import { wording } from "./wording";

export function NotificationLink({ item, onOpen }: { item: NotificationInfo; onOpen: () => void }) {
  const { title, body, path } = wording(language.get(), item);
  return (
    <a class="notification" href={path} onClick={onOpen}>
      <span class="face">
        {item.sender ? (
          <PersonFace {...item.sender} />
        ) : (
          <Icon name={item.kind === "round" ? "podium" : "cards"} />
        )}
      </span>
      <span class="notification-text">
        <b>{title}</b> {body && <small>{body}</small>}
      </span>
    </a>
  );
}
