import type { FormEvent } from 'react';
import { within } from '../../app/edits/storable';
import { GRID_BLOCK, GRID_SIZE, gridVehicles } from '../../app/generate/grid';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { countOf, formatNumber } from '../ui/format';
import { openScene } from './actions';
import { useGridDialog } from './generate-state';

const close = (): void => useGridDialog.setState({ open: false });
const setSize = (typed: number): void => useGridDialog.setState({ size: within(Math.round(typed) || 0, GRID_SIZE) });

export function GridDialog() {
  const size = useGridDialog((state) => state.size);

  function submit(event: FormEvent) {
    event.preventDefault();
    close();
    void openScene({ kind: 'grid', size });
  }

  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" type="submit" form="grid-form">
        Generate
      </Button>
    </>
  );
  return (
    <Dialog title="Generate Grid" onClose={close} width={400} footer={footer}>
      <form id="grid-form" className="file-form" onSubmit={submit}>
        <label>
          <span>Junctions along each side</span>
          <input
            className="text-field"
            type="number"
            required
            {...GRID_SIZE}
            defaultValue={size}
            onChange={({ target }) => setSize(target.valueAsNumber)}
          />
        </label>
        <p className="muted">
          A new scene {formatNumber(((size + 1) * GRID_BLOCK) / 1000, 1)} km across, with{' '}
          {countOf(size * size, 'signalised junction')} of avenues {GRID_BLOCK} m apart, and{' '}
          {countOf(gridVehicles(size), 'vehicle')}.
        </p>
      </form>
    </Dialog>
  );
}
