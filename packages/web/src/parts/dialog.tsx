import { X } from "lucide-react";
import { Dialog as Modal } from "radix-ui";
import { type ReactNode, useRef } from "react";
import { useDismiss } from "./dialog-stack.tsx";
import { Form, type FormProps } from "./form.tsx";

interface DialogProps {
  readonly title: string;
  readonly description?: string;
  readonly wide?: boolean;
  /** It shows what cannot be had again. */
  readonly isOnlyCopy?: boolean;
  /** In place of closing at once. */
  readonly onClose?: () => void;
  readonly children: ReactNode;
}

function focusFirstField(event: Event): void {
  const find = (selector: string): HTMLElement | null => (event.target as HTMLElement).querySelector(selector);
  const field = find("[data-first]") ?? find(".fields :is(input, select, textarea):not([type=radio]:not(:checked))");
  if (!field) return;
  event.preventDefault();
  field.focus({ preventScroll: true });
  if (field instanceof HTMLInputElement) field.select();
}

/** A click outside closes it only while there is nothing to lose. */
export function Dialog({ title, description, wide, isOnlyCopy, onClose, children }: DialogProps): ReactNode {
  const dismiss = useDismiss();
  const isTypedIn = useRef(false);
  return (
    <Modal.Root open onOpenChange={onClose ?? dismiss}>
      <Modal.Portal>
        <Modal.Overlay className="overlay">
          <Modal.Content
            className={wide ? "panel stack dialog wide" : "panel stack dialog"}
            onOpenAutoFocus={focusFirstField}
            onInput={() => {
              isTypedIn.current = true;
            }}
            onInteractOutside={(event) => (isOnlyCopy || isTypedIn.current) && event.preventDefault()}
            onCloseAutoFocus={(event) => event.preventDefault()}
          >
            <div className="dialog-head">
              <Modal.Title>{title}</Modal.Title>
              <Modal.Close className="quiet icon" aria-label="Close">
                <X />
              </Modal.Close>
              <Modal.Description className="soft">{description}</Modal.Description>
            </div>
            {children}
          </Modal.Content>
        </Modal.Overlay>
      </Modal.Portal>
    </Modal.Root>
  );
}

export function FormDialog({
  verb,
  submit,
  otherButtons,
  children,
  ...dialog
}: Omit<DialogProps, "children"> & FormProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <Form {...{ verb, submit, otherButtons }}>{children}</Form>
    </Dialog>
  );
}
