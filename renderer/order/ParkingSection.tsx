import { assign } from '../../app/edits/objects';
import type { Parking, Path, Road } from '../../app/scene/types';
import { describeRecords } from '../inspector/fields/describe';
import { shared, type Field } from '../inspector/fields/field';
import { Fields } from '../inspector/fields/Fields';
import { Section } from '../inspector/Section';
import { countOf } from '../ui/format';
import { useParked } from '../viewport/vehicles/parked-state';

const FIRST_DENSITY = 0.6;

/** Of the cars on show, so that it costs no second search. */
function CarCount({ list, hosts }: { list: 'roads' | 'paths'; hosts: (Road | Path)[] }) {
  const counts = useParked((parked) => parked.counts[list]);
  return countOf(
    hosts.reduce((sum, { id }) => sum + (counts.get(id) ?? 0), 0),
    'car',
  );
}

export function ParkingSection({ list, records }: { list: 'roads' | 'paths'; records: (Road | Path)[] }) {
  const field = describeRecords(list, records);
  const parking = records.filter((record) => record.parking);
  const isUsed = parking.length > 0;
  const side: Field = {
    label: 'Kerbs',
    fullLabel: 'Parking',
    hint: 'Where cars park, looking from its start to its end. The street widens to make room.',
    control: { kind: 'choice', options: { none: 'None', both: 'Both sides', left: 'Left', right: 'Right' } },
    values: [shared(records, (record) => record.parking?.side ?? 'none')],
    write: (start, value) =>
      field.update(start, (record) => {
        const density = record.parking?.density ?? FIRST_DENSITY;
        assign(record, 'parking', value === 'none' ? undefined : { density, side: value as Parking['side'] });
      }),
  };
  const density = () =>
    describeRecords(list, parking).derived(
      {
        label: 'Density',
        hint: 'The share of the spaces that are taken',
        bounds: { min: 0, max: 1 },
        unit: '%',
        step: 5,
      },
      (record) => record.parking!.density,
      (record, share) => (record.parking!.density = share),
    );
  return (
    <Section title="Parked cars" aside={isUsed && <CarCount hosts={parking} list={list} />}>
      <Fields fields={isUsed ? [side, density()] : [side]} />
    </Section>
  );
}
