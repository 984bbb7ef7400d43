import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

interface DialogProps {
  title: string;
  open?: boolean;
  onClose: () => void;
  width?: number;
  /** A stray click outside does not close it. */
  isPersistent?: boolean;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, open = true, onClose, width = 440, isPersistent, footer, children }: DialogProps) {
  return (
    <Radix.Root open={open} onOpenChange={(opened) => opened || onClose()}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay" />
        <Radix.Content
          className="dialog"
          style={{ width }}
          aria-describedby={undefined}
          onInteractOutside={(event) => isPersistent && event.preventDefault()}
        >
          <Radix.Title>{title}</Radix.Title>
          <div className="dialog-body">{children}</div>
          {footer && <footer>{footer}</footer>}
          <Radix.Close className="icon-button" aria-label="Close" title="Close (Esc)">
            <X size={15} />
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
