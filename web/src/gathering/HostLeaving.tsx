import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { Button, Dialog } from "../ui";

interface HostLeavingProps {
  table: TableInfo;
  onQuit: (action: "leave" | "close") => void;
  onClose: () => void;
}

export function HostLeaving({ table, onQuit, onClose }: HostLeavingProps) {
  const others = table.seats.some((seat, at) => seat.kind === "person" && at !== table.seat);
  const footer = (
    <>
      {others && <Button onClick={() => onQuit("leave")}>{t("waitingRoom.leave")}</Button>}
      <Button variant="primary" onClick={(click) => click.detail < 2 && onQuit("close")}>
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
