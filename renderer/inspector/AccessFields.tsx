import { RotateCcw } from 'lucide-react';
import { allows, storedAccess, withClass, withTopSpeed } from '../../app/edits/access';
import { mayUse } from '../../app/scene/access';
import { ROAD_CLASSES, type RoadClass, type VehicleClass } from '../../app/scene/built-in-vehicles';
import { LIMITS } from '../../app/scene/limits';
import { displayName } from '../../app/scene/lookup';
import type { Access, Scene, VehicleType } from '../../app/scene/types';
import { edit } from '../document/document';
import { Button } from '../ui/Button';
import { MIXED, shared, type Field } from './fields/field';
import { Fields } from './fields/Fields';
import './routing.css';

export const CLASS_NAMES: Record<VehicleClass, string> = {
  car: 'Car',
  taxi: 'Taxi',
  van: 'Van',
  truck: 'Truck',
  bus: 'Bus',
  train: 'Train',
};

const ENDS = ['min', 'max'] as const;
const MOST_NAMED = 7;

interface AccessProps {
  /** One for each lane that is being edited. */
  all: Access[];
  pool: VehicleType[];
  isRail?: boolean;
  update: (scene: Scene, change: (access: Access) => Access) => Scene;
}

export function AccessFields({ all, pool, isRail, update }: AccessProps) {
  const isLimited = all.some((access) => storedAccess(access));
  const topSpeed: Field = {
    label: 'Top speed',
    fullLabel: 'Allowed top speed',
    hint: isRail
      ? 'A speed signal: lets on to this track only the trains whose own top speed is in this range.'
      : "Lets in only the types whose own top speed is in this range. It is not the lane's speed limit.",
    control: { kind: 'number', bounds: LIMITS.speed, unit: 'speed', parts: ['Min', 'Max'], whenEmpty: 'Any' },
    values: ENDS.map((end) =>
      shared(all, (access) => (access.topSpeed?.[end] === LIMITS.speed[end] ? undefined : access.topSpeed?.[end])),
    ),
    write: (scene, speed, part) =>
      update(scene, (access) => withTopSpeed(access, ENDS[part], speed as number | undefined)),
  };
  const classButton = (vehicleClass: RoadClass) => {
    const state = shared(all, (access) => allows(access, vehicleClass));
    const toggle = (access: Access) => withClass(access, vehicleClass, state !== true);
    const alone = (access: Access) => ({ ...access, classes: [vehicleClass] });
    return (
      <Button
        key={vehicleClass}
        aria-label={`Allow ${CLASS_NAMES[vehicleClass]}`}
        aria-pressed={state === MIXED ? 'mixed' : state}
        tooltip={`Click to ${state === true ? 'shut this class out' : 'let this class in'}. Alt+click allows it alone.`}
        onClick={({ altKey }) => edit('Change Allowed Classes', (scene) => update(scene, altKey ? alone : toggle))}
      >
        {CLASS_NAMES[vehicleClass]}
      </Button>
    );
  };
  return (
    <>
      {!isRail && (
        <div className="segmented allowed-classes" role="group" aria-label="Allowed classes">
          {ROAD_CLASSES.map(classButton)}
        </div>
      )}
      <Fields fields={[topSpeed]} />
      {isLimited && (
        <>
          <WhoMayDrive users={pool.filter((type) => all.every((access) => mayUse({ access, isRail }, type)))} />
          <div className="inspector-actions">
            <Button
              icon={RotateCcw}
              tooltip="Take these limits away"
              onClick={() => edit('Open to All', (scene) => update(scene, () => ({})))}
            >
              Open to All
            </Button>
          </div>
        </>
      )}
    </>
  );
}

function WhoMayDrive({ users }: { users: VehicleType[] }) {
  if (users.length === 0) return <p className="inspector-note failure">No type in the car pool may drive here.</p>;
  const names = users.slice(0, MOST_NAMED).map(displayName);
  const more = users.length > MOST_NAMED ? [`${users.length - MOST_NAMED} more`] : [];
  return <p className="inspector-note">Open to {new Intl.ListFormat('en-GB').format([...names, ...more])}.</p>;
}
