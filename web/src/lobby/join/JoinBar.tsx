import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { Button } from "../../ui";
import { CodeDialog } from "./CodeDialog";
import { LobbyDialog } from "./LobbyDialog";
import { useLobby } from "./useLobby";
import "./join.css";

/** The home page's buttons for joining a table. `code` comes from /join/CODE. */
export function JoinBar({ code }: { code?: string }) {
  const [panel, setPanel] = useState<"code" | "lobby" | null>(code === undefined ? null : "code");
  const lobby = useLobby();
  const close = () => (code === undefined ? setPanel(null) : navigate("/", { replace: true }));
  const count = lobby.tables?.length ?? 0;
  return (
    <div class="join-bar">
      <Button icon="code" aria-haspopup="dialog" onClick={() => setPanel("code")}>
        {t("code.title")}
      </Button>
      <Button
        icon={count ? undefined : "people"}
        aria-haspopup="dialog"
        onClick={() => setPanel("lobby")}
      >
        {t("lobby.title")} {count > 0 && <span class="join-count">{count}</span>}
      </Button>
      {panel === "code" && <CodeDialog given={code} onClose={close} />}
      {panel === "lobby" && <LobbyDialog lobby={lobby} onClose={close} />}
    </div>
  );
}
