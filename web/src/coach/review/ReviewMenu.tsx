import { tablePath } from "../../api/club";
import type { TableInfo } from "../../api/types";
import { t } from "../../i18n";
import { Link } from "../../router";
import type { Voice } from "../../table/voice";
import { Choice, CopyButton, CopyField, Dialog, Toggle, useCopy } from "../../ui";
import { type Place, placeUrl } from "./place";

interface ReviewMenuProps {
  table: TableInfo;
  place: Place;
  voice: Voice;
  onPlace: (change: Partial<Place>) => void;
  onClose: () => void;
}

export function ReviewMenu({ table, place, voice, onPlace, onClose }: ReviewMenuProps) {
  const copy = useCopy(location.origin + placeUrl(table.id, place));
  const footer = (
    <>
      <Link class="button button-secondary" href="/history">
        {t("history.title")}
      </Link>
      <Link class="button button-secondary" href="/">
        {t("table.home")}
      </Link>
    </>
  );
  return (
    <Dialog
      title={t("review.title")}
      game={voice.game}
      class="review-menu"
      {...{ footer, onClose }}
    >
      <Choice
        label={t("review.seat")}
        options={table.seats.map((_, seat) => seat)}
        text={(seat) => voice.name(seat)}
        value={place.seat}
        onChange={(seat) => onPlace({ seat })}
      />
      <Toggle
        label={t("review.allOpen")}
        checked={place.open}
        onChange={(open) => onPlace({ open })}
      />
      <div class="field">
        <span class="field-label">{t("review.link")}</span>
        <CopyField copy={copy} label={t("review.link")} />
        <p class="field-hint">{t("review.link.hint")}</p>
      </div>
      <div class="table-menu-buttons">
        <CopyButton copy={copy} label={t("invite.copy")} />
        <a
          class="button button-secondary"
          href={`${tablePath(table.id)}/record`}
          download={`${table.game}-${table.id}.json`}
        >
          {t("review.export")}
        </a>
      </div>
    </Dialog>
  );
}
