import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button, Dialog, Notice, useAction } from "../../ui";
import { tournamentErrorText } from "../api";
import "./fields.css";

interface FormDialogProps {
  title: ComponentChildren;
  submitLabel: string;
  disabled?: boolean;
  /** Must close the dialog itself. If it rejects, the dialog shows the error. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

export function FormDialog(props: FormDialogProps) {
  const id = useId();
  const { busy, failure, run } = useAction(tournamentErrorText);
  function submit(event: Event) {
    event.preventDefault();
    if (!props.disabled) run(() => props.onSubmit());
  }
  const footer = (
    <>
      {failure && <Notice>{failure}</Notice>}
      <Button variant="primary" type="submit" form={id} disabled={props.disabled} aria-busy={busy}>
        {props.submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog class="form-dialog" title={props.title} onClose={props.onClose} footer={footer}>
      <form id={id} class="tournament-form" onSubmit={submit}>
        {props.children}
      </form>
    </Dialog>
  );
}
