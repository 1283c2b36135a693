import type { ComponentChildren } from "preact";
import type { View } from "../../api/types";
import { countStepMs, useSkipped } from "../../board/animation/counting";
import type { SheetProps } from "../../board/board";
import { BOARDS } from "../../games/boards";
import { t } from "../../i18n";
import { Button, Dialog } from "../../ui";

interface SheetDialogProps extends SheetProps<View> {
  /** The current turn and its clock, which keep running while the sheet is open. */
  turn: ComponentChildren;
  /** Whether the deal has just ended. Its lines then appear one by one. */
  fresh?: boolean;
  onClose: () => void;
}

export function SheetDialog({ view, labels, turn, fresh, onClose }: SheetDialogProps) {
  const { Sheet } = BOARDS[view.game];
  const counting = !useSkipped() && fresh;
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
      <div
        class="sheet-count"
        data-counting={counting || undefined}
        style={{ "--count-step": `${countStepMs()}ms` }}
      >
        <Sheet view={view} labels={labels} />
      </div>
    </Dialog>
  );
}
