import { memo, useEffect, useRef, type MouseEvent } from 'react';
import { idsOf } from '../../app/edits/objects';
import { totalWeight } from '../../app/edits/vehicle-types';
import { bodyLengthOf, isTrain, poolOf } from '../../app/scene/trains';
import type { VehicleType } from '../../app/scene/types';
import { addVehicleModelCommand, addVehicleTypeCommand } from '../commands/asset-commands';
import { CommandButton } from '../commands/CommandButton';
import { CommandMenu } from '../commands/CommandMenu';
import { useDocument } from '../document/document';
import { select, useSelection } from '../document/selection';
import { objectMenu } from '../hierarchy/object-menu';
import { VehiclePreview } from '../models/VehiclePreview';
import { selectModeOf } from '../tools/selected';
import { formatNumber, formatShare } from '../ui/format';
import { Tooltip } from '../ui/Tooltip';
import './car-pool.css';

export function CarPool() {
  const types = useDocument(({ scene }) => scene.vehicleTypes);
  const selected = idsOf(
    useSelection(({ objects }) => objects),
    'vehicleTypes',
  );
  const totals = [false, true].map((isOnRails) => totalWeight(poolOf(types, isOnRails)));
  return (
    <div className="car-pool">
      <CommandMenu groups={objectMenu}>
        <div className="car-cards" role="group" aria-label="Vehicle types">
          {types.map((type) => (
            <Card
              key={type.id}
              type={type}
              share={formatShare(type.weight, totals[Number(isTrain(type))])}
              selected={selected.has(type.id)}
            />
          ))}
        </div>
      </CommandMenu>
      <div className="car-actions">
        <CommandButton
          command={addVehicleModelCommand}
          text="Add Model…"
          tooltip="Add your own vehicle from a glTF or GLB file"
        />
        <CommandButton command={addVehicleTypeCommand} text="Add Type" tooltip="Add a type with a built-in body" />
      </div>
    </div>
  );
}

const Card = memo(function Card({ type, share, selected }: { type: VehicleType; share: string; selected: boolean }) {
  const card = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (selected) card.current?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  const pick = ({ ctrlKey, metaKey, shiftKey }: MouseEvent) =>
    select([{ kind: 'vehicleTypes', id: type.id }], selectModeOf({ ctrl: ctrlKey || metaKey, shift: shiftKey }));
  return (
    <Tooltip
      label={`${type.name}: ${share} of the ${isTrain(type) ? 'trains' : 'traffic'} drawn from the whole pool`}
      side="top"
    >
      <button
        ref={card}
        className="car-card"
        aria-label={type.name}
        aria-pressed={selected}
        data-unused={type.weight === 0}
        onClick={pick}
        onContextMenu={(event) => selected || pick(event)}
      >
        <span className="car-picture">
          <VehiclePreview type={type} />
        </span>
        <strong className="truncated">{type.name}</strong>
        <small>
          <span>{formatNumber(bodyLengthOf(type), 1)} m</span>
          <span>{share}</span>
        </small>
      </button>
    </Tooltip>
  );
});
