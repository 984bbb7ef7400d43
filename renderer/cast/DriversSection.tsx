import { driverMixOf, type DriverPreset } from '../../app/cast/drivers';
import { LIMITS } from '../../app/scene/limits';
import { DRIVERS } from '../../app/scene/schema-cast';
import type { Spawner } from '../../app/scene/types';
import { describeRecords } from '../inspector/fields/describe';
import { MIXED, shared, type Field } from '../inspector/fields/field';
import { Fields } from '../inspector/fields/Fields';
import { Section } from '../inspector/Section';
import { Share } from '../inspector/Share';
import { formatShare } from '../ui/format';

export const DRIVER_NAMES: Record<DriverPreset, string> = {
  calm: 'Calm',
  ordinary: 'Ordinary',
  aggressive: 'Aggressive',
};

const HINTS: Record<DriverPreset, string> = {
  calm: 'Keeps well back and under the limit, pulls away gently and seldom overtakes',
  ordinary: 'Keeps to the limit and to an everyday gap',
  aggressive: 'Tailgates, speeds, pulls away hard, cuts in and soon stops giving way',
};

export function DriversSection({ spawners }: { spawners: Spawner[] }) {
  const field = describeRecords('spawners', spawners);
  const row = (preset: DriverPreset): Field => {
    const share = shared(spawners, ({ drivers }) => {
      const mix = driverMixOf(drivers);
      return formatShare(mix[preset], mix.calm + mix.ordinary + mix.aggressive);
    });
    const label = DRIVER_NAMES[preset];
    return {
      ...field.derived(
        { label, fullLabel: `${label} weight`, hint: HINTS[preset], bounds: LIMITS.weight, step: 0.5 },
        ({ drivers }) => driverMixOf(drivers)[preset],
        (spawner, weight) => {
          spawner.drivers = { ...driverMixOf(spawner.drivers), [preset]: weight };
          if (spawner.drivers.calm + spawner.drivers.aggressive === 0 && spawner.drivers.ordinary <= 1)
            delete spawner.drivers;
        },
      ),
      after: <Share of="the drivers">{share === MIXED ? '–' : share}</Share>,
    };
  };
  return (
    <Section title="Drivers" aside="By weight">
      <Fields fields={DRIVERS.map(row)} />
    </Section>
  );
}
