import type { View } from "../api/types";
import { t } from "../i18n";
import { Button, Dialog } from "../ui";
import type { SheetProps } from "./board";
import { BOARDS } from "./boards";

export function SheetDialog({ view, voice, onClose }: SheetProps<View> & { onClose: () => void }) {
  const { Sheet } = BOARDS[view.game];
  return (
    <Dialog
      title={t("table.sheet", { number: view.last_sheet?.deal_number ?? view.deal_number })}
      game={view.game}
      class="sheet-dialog"
      onClose={onClose}
      footer={
        <Button variant="primary" autofocus onClick={onClose}>
          {t("table.continue")}
        </Button>
      }
    >
      <Sheet view={view} voice={voice} />
    </Dialog>
  );
}
