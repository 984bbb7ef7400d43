import { useId, type ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';

export interface FormDialogProps {
  title: string;
  width: number;
  /** Of the form. */
  className: string;
  /** What the main button says. */
  action: string;
  disabled?: boolean;
  /** Also called before `onSubmit`. */
  onClose: () => void;
  onSubmit: (values: FormData) => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  width,
  className,
  action,
  disabled,
  onClose,
  onSubmit,
  children,
}: FormDialogProps) {
  const id = useId();
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form={id} disabled={disabled}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} width={width} onClose={onClose} footer={footer}>
      <form
        id={id}
        className={className}
        onSubmit={(event) => {
          event.preventDefault();
          const values = new FormData(event.currentTarget);
          onClose();
          onSubmit(values);
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
