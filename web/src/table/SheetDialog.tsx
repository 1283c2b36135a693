import type { ComponentChildren } from "preact";
import type { View } from "../api/types";
import { t } from "../i18n";
import { Button, Dialog } from "../ui";
import type { SheetProps } from "./board";
import { BOARDS } from "./boards";

interface SheetDialogProps extends SheetProps<View> {
  /** The turn that is running behind the sheet. */
  turn: ComponentChildren;
  onClose: () => void;
}

export function SheetDialog({ view, voice, turn, onClose }: SheetDialogProps) {
  const { Sheet } = BOARDS[view.game];
  return (
    <Dialog
      title={t("table.sheet", { number: view.last_sheet?.deal_number ?? view.deal_number })}
      game={view.game}
      class="sheet-dialog"
      onClose={onClose}
      footer={
        <>
          {turn}
          <Button variant="primary" autofocus onClick={onClose}>
            {t("table.continue")}
          </Button>
        </>
      }
    >
      <Sheet view={view} voice={voice} />
    </Dialog>
  );
}
