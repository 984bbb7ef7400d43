import { signalSite } from '../../app/edits/signal-sites';
import { LIMITS } from '../../app/scene/limits';
import type { Crossing, Scene } from '../../app/scene/types';
import { describeRecords, HEADING } from './fields/describe';
import { Fields } from './fields/Fields';
import { Section } from './Section';
import { SignalSection } from './SignalSection';

export function CrossingInspector({ scene, crossings }: { scene: Scene; crossings: Crossing[] }) {
  const field = describeRecords('crossings', crossings);
  return (
    <>
      <SignalSection sites={crossings.map(({ id }) => signalSite(scene, { kind: 'crossings', id })!)} />
      <Section title="Placement">
        <Fields
          fields={[
            field.position(({ position }) => position),
            field.number('heading', HEADING),
            field.number('size', {
              label: 'Size',
              hint: 'The side of the square whose edges are the stop lines',
              bounds: LIMITS.crossingSize,
              unit: 'm',
              step: 0.5,
            }),
          ]}
        />
      </Section>
    </>
  );
}
