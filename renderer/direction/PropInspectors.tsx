import { closedStretches } from '../../app/network/closed-stretches';
import { layoutScene } from '../../app/network/layout';
import { LIMITS } from '../../app/scene/limits';
import type { Closure, Scene, Volume } from '../../app/scene/types';
import { describeParts, describeRecords, HEADING } from '../inspector/fields/describe';
import { Fields } from '../inspector/fields/Fields';
import { Readout, Section } from '../inspector/Section';
import { useSimulation } from '../simulation/client';
import { countOf } from '../ui/format';
import { isClosedNow } from './live';

export function VolumeInspector({ volumes }: { volumes: Volume[] }) {
  const field = describeRecords('volumes', volumes);
  const size = describeParts('volumes', volumes, (volume) => volume.size).position((sides) => sides);
  return (
    <Section title="Placement">
      <Fields
        fields={[
          field.position(({ position }) => position),
          field.number('heading', HEADING),
          {
            ...size,
            label: 'Size (m)',
            fullLabel: 'Size',
            hint: 'Its width, height and length. The Scale tool changes them too.',
            control: { kind: 'number', bounds: LIMITS.volumeSide, step: 0.5, parts: ['X', 'Y', 'Z'] },
          },
        ]}
      />
    </Section>
  );
}

export function ClosureInspector({ scene, closures }: { scene: Scene; closures: Closure[] }) {
  const field = describeRecords('closures', closures);
  return (
    <Section title="Closure">
      <Fields
        fields={[
          field.toggle('closed', { label: 'Begins closed', hint: 'How the run begins. Cues close and reopen it.' }),
          field.number('length', {
            label: 'Length',
            hint: 'Along the lane, as far as the next junction at most',
            bounds: LIMITS.closureLength,
            unit: 'm',
          }),
          field.number('lanes', {
            label: 'Lanes',
            hint: 'Its own lane and those beyond it, away from the kerb',
            bounds: { ...LIMITS.lanes, min: 1 },
            whole: true,
          }),
          field.position(({ position }) => position),
        ]}
      />
      {closures.length === 1 && <ClosureNow scene={scene} closure={closures[0]} />}
    </Section>
  );
}

function ClosureNow({ scene, closure }: { scene: Scene; closure: Closure }) {
  const isClosed = useSimulation(({ report }) => isClosedNow(closure, report));
  const { lanes } = layoutScene(scene);
  const stretches = closedStretches(lanes, closure);
  if (stretches.length === 0) return <p className="inspector-note failure">It is on no lane. Drag it onto one.</p>;
  const [{ lane, from, to }] = stretches;
  const isWhole = stretches.length === (lanes[lane].road?.abreast.length ?? 1);
  return (
    <>
      <Readout label="Now" hint="As the run has it, or as it will begin">
        {isClosed ? 'Closed' : 'Open'}
      </Readout>
      <p className="inspector-note">
        It shuts {Math.round(to - from)} m of {countOf(stretches.length, 'lane')}.{' '}
        {isWhole
          ? 'Traffic goes another way, or waits.'
          : 'Traffic merges, so the cones keep clear of the junctions at each end.'}
      </p>
    </>
  );
}
