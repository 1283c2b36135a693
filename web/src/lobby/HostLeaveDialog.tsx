import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { Button, Dialog, ignoreDoubleClick } from "../ui";

interface HostLeaveDialogProps {
  table: TableInfo;
  onQuit: (action: "leave" | "close") => void;
  onClose: () => void;
}

export function HostLeaveDialog({ table, onQuit, onClose }: HostLeaveDialogProps) {
  const others = table.seats.some(
    (seat, at) => seat.kind === "person" && !seat.challenge && at !== table.seat,
  );
  const footer = (
    <>
      {others && <Button onClick={() => onQuit("leave")}>{t("waitingRoom.leave")}</Button>}
      <Button variant="primary" onClick={ignoreDoubleClick(() => onQuit("close"))}>
        {t("waitingRoom.close")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("waitingRoom.leave.title")} {...{ footer, onClose }}>
      <p>{t(others ? "waitingRoom.leave.others" : "waitingRoom.leave.alone")}</p>
    </Dialog>
  );
}
