import { useRef, useState } from "preact/hooks";
import { tablePath } from "../../api/club";
import type { TableInfo } from "../../api/types";
import { copy } from "../../gathering/Invitation";
import { t } from "../../i18n";
import { Link } from "../../router";
import type { Voice } from "../../table/voice";
import { Button, Choice, Dialog, Toggle } from "../../ui";
import { type Place, placeUrl } from "./place";

interface ReviewMenuProps {
  table: TableInfo;
  place: Place;
  voice: Voice;
  onPlace: (change: Partial<Place>) => void;
  onClose: () => void;
}

export function ReviewMenu({ table, place, voice, onPlace, onClose }: ReviewMenuProps) {
  const field = useRef<HTMLInputElement>(null);
  const url = location.origin + placeUrl(table.id, place);
  const [tried, setTried] = useState<{ url: string; copied: boolean } | null>(null);
  const copied = tried?.url === url ? tried.copied : null;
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
      <label class="field">
        <span class="field-label">{t("review.link")}</span>
        <input
          ref={field}
          class="text-input"
          dir="ltr"
          readOnly
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <p class="field-hint" role="status">
        {t(copied === false ? "invite.copyByHand" : "review.link.hint")}
      </p>
      <div class="table-menu-buttons">
        <Button
          icon={copied ? "check" : "link"}
          aria-live="polite"
          onClick={async () =>
            field.current && setTried({ url, copied: await copy(field.current) })
          }
        >
          {t(copied ? "invite.copied" : "invite.copy")}
        </Button>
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
