import "./buttons.css";
import "./dialog.css";
import "./fields.css";
import "./notices.css";

export { Button, IconButton } from "./Button";
export { Choice } from "./Choice";
export { CodeInput, isWhole } from "./CodeInput";
export { CopyButton, CopyField, useCopy } from "./Copy";
export { Dialog } from "./Dialog";
export { Icon, type IconName } from "./Icon";
export { Loading, Notice } from "./Notice";
export { PageStart } from "./PageStart";
export { Stepper } from "./Stepper";
export { Toasts, toast } from "./Toast";
export { Toggle } from "./Toggle";
export { useAttempt } from "./useAttempt";
export { useTitle } from "./useTitle";
