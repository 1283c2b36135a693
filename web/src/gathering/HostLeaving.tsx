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
      {others && <Button onClick={() => onQuit("leave")}>{t("gather.leave")}</Button>}
      <Button variant="primary" onClick={(click) => click.detail < 2 && onQuit("close")}>
        {t("gather.close")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("gather.leave.title")} {...{ footer, onClose }}>
      <p>{t(others ? "gather.leave.others" : "gather.leave.alone")}</p>
    </Dialog>
  );
}
