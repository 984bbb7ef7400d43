import { setUses, withResidents } from '../../app/edits/places';
import { LIMITS } from '../../app/scene/limits';
import { capacityOf } from '../../app/scene/places';
import { USES } from '../../app/scene/schema-buildings';
import type { Building } from '../../app/scene/types';
import { USE_WORDS } from '../tools/place/options';
import { PlaceNow } from '../town/PlaceNow';
import { formatCount } from '../ui/format';
import { describeRecords } from './fields/describe';
import { MIXED, shared, type Field } from './fields/field';
import { Fields } from './fields/Fields';
import { Section } from './Section';

const USE_NAMES = { none: 'None', ...Object.fromEntries(USES.map((use) => [use, USE_WORDS[use].name])) };

function capacityField(places: Building[]): Field {
  const use = shared(places, (place) => place.use!);
  const byArea = shared(places, (place) => capacityOf({ ...place, capacity: undefined }));
  const field = describeRecords('buildings', places).number('capacity', {
    label: 'Capacity',
    hint: 'Its residents, its jobs, or its visitors at once. Left empty, it goes by the floor area.',
    bounds: LIMITS.citizens,
    unit: use === MIXED ? 'people' : `${USE_WORDS[use].holds}s`,
    whole: true,
    whenEmpty: byArea === MIXED ? 'By floor area' : `${formatCount(byArea)} by floor area`,
  });
  return { ...field, write: (scene, value, part) => withResidents(scene, field.write(scene, value, part)) };
}

export function PlaceSection({ buildings }: { buildings: Building[] }) {
  const places = buildings.filter(({ use }) => use);
  const use = places.length > 0 ? shared(places, (place) => place.use) : undefined;
  const choice: Field = {
    label: 'Use',
    hint: 'What citizens come here for. With none, it is scenery.',
    control: { kind: 'choice', options: USE_NAMES },
    values: [shared(buildings, ({ use }) => use ?? 'none')],
    write: (scene, value) =>
      setUses(scene, new Map(buildings.map(({ id }) => [id, USES.find((use) => use === value)]))),
  };
  const total =
    places.length > 1 && `Room for ${formatCount(places.reduce((sum, place) => sum + capacityOf(place), 0))}`;
  return (
    <Section title="Place" aside={total}>
      <Fields fields={places.length > 0 ? [choice, capacityField(places)] : [choice]} />
      {places.length > 0 && <PlaceNow use={use === MIXED ? undefined : use} />}
    </Section>
  );
}
