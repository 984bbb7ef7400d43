import { useExportDialog } from '../files/export-state';
import { Button } from '../ui/Button';
import { FormDialog, type FormDialogProps } from '../ui/FormDialog';
import { useBakeChoices } from './baking';

const close = (): void => void useExportDialog.setState({ open: false });

/** The dialog that a bake and an export of data share, with the switch between them. */
export function ExportFrame({ children, ...form }: Omit<FormDialogProps, 'title' | 'width' | 'onClose'>) {
  const isBaked = useBakeChoices(({ isChosen }) => isChosen);
  return (
    <FormDialog {...form} title="Export Traffic" width={520} onClose={close}>
      <div className="segmented" role="group" aria-label="Kind of export">
        {[false, true].map((isChosen) => (
          <Button
            key={`${isChosen}`}
            aria-pressed={isChosen === isBaked}
            onClick={() => useBakeChoices.setState({ isChosen })}
          >
            {isChosen ? 'Baked animation' : 'Data'}
          </Button>
        ))}
      </div>
      {children}
    </FormDialog>
  );
}
