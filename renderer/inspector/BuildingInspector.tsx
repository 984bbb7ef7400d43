import { LIMITS } from '../../app/scene/limits';
import type { Building, Scene } from '../../app/scene/types';
import { groundHeight } from '../../app/terrain/height';
import { describeRecords, HEADING } from './fields/describe';
import type { Value } from './fields/field';
import { Fields } from './fields/Fields';
import { PlaceSection } from './PlaceSection';
import { Section } from './Section';

export function BuildingInspector({ buildings }: { buildings: Building[] }) {
  const field = describeRecords('buildings', buildings);
  // As in a drag, it rides over the terrain.
  const move = (scene: Scene, value: Value, part: number) =>
    field.update(scene, ({ position }) => {
      const before = groundHeight(scene, position.x, position.z);
      position[(['x', 'y', 'z'] as const)[part]] = Number(value);
      position.y += groundHeight(scene, position.x, position.z) - before;
    });
  return (
    <>
      <PlaceSection buildings={buildings} />
      <Section title="Building">
        <Fields
          fields={[
            field.number('height', {
              label: 'Height',
              hint: 'From its foot to its roof',
              bounds: LIMITS.buildingHeight,
              unit: 'm',
              step: 1,
            }),
          ]}
        />
      </Section>
      <Section title="Placement">
        <Fields
          fields={[{ ...field.position(({ position }) => position), write: move }, field.number('heading', HEADING)]}
        />
      </Section>
    </>
  );
}
