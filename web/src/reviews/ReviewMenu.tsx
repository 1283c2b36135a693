import { tablePath } from "../api/endpoints";
import type { TableInfo } from "../api/types";
import type { TableLabels } from "../board/labels";
import { t } from "../i18n";
import { Choice, CopyButton, CopyField, Dialog, Toggle, useCopy } from "../ui";
import { type Cursor, cursorUrl } from "./cursor";

interface ReviewMenuProps {
  table: TableInfo;
  cursor: Cursor;
  labels: TableLabels;
  onCursor: (change: Partial<Cursor>) => void;
  onClose: () => void;
}

export function ReviewMenu({ table, cursor, labels, onCursor, onClose }: ReviewMenuProps) {
  const copy = useCopy(location.origin + cursorUrl(table.id, cursor));
  const footer = (
    <>
      <a class="button button-secondary" href="/history">
        {t("history.title")}
      </a>
      <a class="button button-secondary" href="/">
        {t("table.home")}
      </a>
    </>
  );
  return (
    <Dialog
      title={t("review.title")}
      game={labels.game}
      class="review-menu"
      {...{ footer, onClose }}
    >
      <Choice
        label={t("review.seat")}
        options={table.seats.map((_, seat) => seat)}
        text={(seat) => labels.name(seat)}
        value={cursor.seat}
        onChange={(seat) => onCursor({ seat })}
      />
      <Toggle
        label={t("review.allOpen")}
        checked={cursor.open}
        onChange={(open) => onCursor({ open })}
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
