import "./buttons.css";
import "./dialog.css";
import "./fields/fields.css";
import "./notices.css";

export { Button, IconButton, ignoreDoubleClick } from "./Button";
export { ConfirmDialog } from "./ConfirmDialog";
export { Dialog } from "./Dialog";
export { Choice } from "./fields/Choice";
export { CodeInput, isComplete } from "./fields/CodeInput";
export { CopyButton, CopyField, useCopy } from "./fields/Copy";
export { Stepper } from "./fields/Stepper";
export { Toggle } from "./fields/Toggle";
export { Icon, type IconName } from "./Icon";
export { Loading, LoadStatus, NeedsClub, Notice } from "./Notice";
export { RouteAnnouncer } from "./RouteAnnouncer";
export { Toasts, toast } from "./Toast";
export { useAction } from "./useAction";
export { useTitle } from "./useTitle";
