import "./face.css";

import type { GameId } from "../../api/games";
import type { SeatInfo } from "../../api/types";
import { t } from "../../i18n";
import { UNNAMED } from "../../i18n/names";
import { Animal, type Mood } from "../../scenes/faces/Animal";
import { Portrait } from "../../scenes/faces/Portrait";
import { Icon } from "../../ui";
import { characterAt } from "./characters";

type Person = Partial<Pick<SeatInfo, "name" | "picture" | "program">>;

/** Arabic names that begin with the article would all have the same one. */
function initialOf(name: string): string | undefined {
  return name.match(/(?:ال)?(\p{L})/u)?.[1]?.toUpperCase();
}

/** A person's picture, or else their initial. It fills its parent, and the caller supplies the name. */
export function PersonFace({ name, picture, program }: Person) {
  if (picture) return <Portrait picture={picture} />;
  // A local table calls its player "You".
  const named = name && !UNNAMED.test(name) && name !== t("table.you");
  const initial = !program && named && initialOf(name);
  if (initial) return <span class="face-initial" aria-hidden="true" data-initial={initial} />;
  return <Icon name={program ? "program" : "person"} />;
}

interface FaceProps {
  game: GameId;
  seat: number;
  holder: SeatInfo | undefined;
  mood?: Mood | undefined;
}

/** The face of whoever holds a seat. */
export function Face({ game, seat, holder, mood }: FaceProps) {
  return (
    <span class="face">
      {holder?.bot ? (
        <Animal id={characterAt(game, seat)} mood={mood} />
      ) : (
        <PersonFace {...holder} />
      )}
    </span>
  );
}
