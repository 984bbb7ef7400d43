import type { SceneOrigin } from '../../app/desktop/bridge';
import { clampedTo } from '../../app/edits/storable';
import { GRID_BLOCK, GRID_SIZE, gridVehicles } from '../../app/generate/grid';
import { TOWN_CITIZENS } from '../../app/generate/town';
import { townSizeFor } from '../../app/generate/town-size';
import type { Bounds } from '../../app/scene/limits';
import { countOf, formatNumber } from '../ui/format';
import { FormDialog } from '../ui/FormDialog';
import { openScene } from './actions';
import { useGridDialog, useTownDialog } from './generate-state';

interface GenerateProps {
  title: string;
  label: string;
  bounds: Bounds;
  useDialog: typeof useGridDialog;
  originOf: (size: number) => SceneOrigin;
  describe: (size: number) => string;
}

function GenerateDialog({ title, label, bounds, useDialog, originOf, describe }: GenerateProps) {
  const size = useDialog((state) => state.size);
  return (
    <FormDialog
      title={title}
      width={400}
      className="file-form"
      action="Generate"
      onClose={() => useDialog.setState({ open: false })}
      onSubmit={() => void openScene(originOf(size))}
    >
      <label>
        <span>{label}</span>
        <input
          className="text-field"
          type="number"
          required
          {...bounds}
          defaultValue={size}
          onChange={({ target }) =>
            useDialog.setState({ size: clampedTo(Math.round(target.valueAsNumber) || 0, bounds) })
          }
        />
      </label>
      <p className="muted">{describe(size)}</p>
    </FormDialog>
  );
}

const kilometres = (metres: number): string => `${formatNumber(metres / 1000, 1)} km`;

export const GridDialog = () => (
  <GenerateDialog
    title="Generate Grid"
    label="Junctions along each side"
    bounds={GRID_SIZE}
    useDialog={useGridDialog}
    originOf={(size) => ({ kind: 'grid', size })}
    describe={(size) =>
      `A new scene ${kilometres((size + 1) * GRID_BLOCK)} across, with ${countOf(size * size, 'signalised junction')} ` +
      `of avenues ${GRID_BLOCK} m apart, and ${countOf(gridVehicles(size), 'vehicle')}.`
    }
  />
);

function describeTown(citizens: number): string {
  const { halfColumns, blockLength, hasBuses } = townSizeFor(citizens);
  const things = hasBuses ? 'shops, parks and buses' : 'shops and parks';
  return `A new scene about ${kilometres(2 * halfColumns * blockLength)} long, with homes, workplaces, ${things}.`;
}

export const TownDialog = () => (
  <GenerateDialog
    title="Generate Town"
    label="Citizens"
    bounds={TOWN_CITIZENS}
    useDialog={useTownDialog}
    originOf={(citizens) => ({ kind: 'town', citizens })}
    describe={describeTown}
  />
);
