import { X } from 'lucide-react';
import { mixWeight, setMixWeight, totalWeight } from '../../app/edits/vehicle-types';
import { LIMITS } from '../../app/scene/limits';
import { poolOf } from '../../app/scene/trains';
import type { Spawner, VehicleType } from '../../app/scene/types';
import { edit } from '../document/document';
import { formatShare } from '../ui/format';
import { IconButton } from '../ui/IconButton';
import { Tooltip } from '../ui/Tooltip';
import { describeRecords } from './fields/describe';
import { MIXED, shared, type Field } from './fields/field';
import { Fields } from './fields/Fields';
import { Section } from './Section';
import { Share } from './Share';

const POOL_TYPES_NAMED = 8;

interface MixProps {
  pool: VehicleType[];
  spawners: Spawner[];
  isOnRails: boolean;
}

export function MixSection({ pool, spawners, isOnRails }: MixProps) {
  const field = describeRecords('spawners', spawners);
  const mixed = new Set(spawners.flatMap(({ vehicles }) => vehicles.map(({ type }) => type)));
  const setWeight = (label: string, typeId: string, weight: number | undefined) =>
    edit(label, (scene) => field.update(scene, (spawner) => setMixWeight(spawner, typeId, weight)));

  const row = ({ id, name }: VehicleType): Field => {
    const share = shared(spawners, (spawner) =>
      formatShare(mixWeight(spawner, id) ?? 0, totalWeight(spawner.vehicles)),
    );
    return {
      ...field.derived(
        {
          label: name,
          fullLabel: `${name} weight`,
          hint: `How often a ${name} is picked, against the rest of the mix`,
          bounds: LIMITS.weight,
          step: 0.5,
        },
        (spawner) => mixWeight(spawner, id),
        (spawner, weight) => setMixWeight(spawner, id, weight),
      ),
      key: id,
      after: (
        <>
          <Share of="the mix">{share === MIXED ? '–' : share}</Share>
          <IconButton
            icon={X}
            size={13}
            label={`Remove ${name} from the mix`}
            onClick={() => setWeight('Remove from Mix', id, undefined)}
          />
        </>
      ),
    };
  };
  const others = pool.filter(({ id }) => !mixed.has(id));
  return (
    <Section
      title="Vehicles"
      aside={mixed.size === 0 ? (isOnRails ? 'All trains' : 'The whole car pool') : 'By weight'}
    >
      {mixed.size === 0 ? (
        <PoolShares pool={poolOf(pool, isOnRails)} />
      ) : (
        <Fields fields={pool.filter(({ id }) => mixed.has(id)).map(row)} />
      )}
      {others.length > 0 && (
        <Tooltip label="With a mix of its own, a spawner sends only the types in it">
          <select
            className="select add-select"
            aria-label="Add a vehicle type to the mix"
            value=""
            onChange={({ target }) => setWeight('Add to Mix', target.value, 1)}
          >
            <option value="" disabled>
              {mixed.size === 0 ? 'Choose its own mix…' : 'Add a type…'}
            </option>
            {others.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </Tooltip>
      )}
    </Section>
  );
}

function PoolShares({ pool }: { pool: VehicleType[] }) {
  const total = totalWeight(pool);
  const used = pool.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  const named = used.slice(0, POOL_TYPES_NAMED).map(({ name, weight }) => `${name}\u00a0${formatShare(weight, total)}`);
  if (used.length > named.length) named.push(`${used.length - named.length} more`);
  return <p className="inspector-note">{named.join(', ') || 'Every type in the car pool has a weight of 0.'}</p>;
}
