import { LIMITS } from '../../app/scene/limits';
import { findById } from '../../app/scene/lookup';
import { askedRate } from '../../app/scene/rates';
import type { Scene, Spawner } from '../../app/scene/types';
import { useSimulation } from '../simulation/client';
import { Figure } from '../ui/Figure';
import { DestinationSection } from './DestinationSection';
import { describeRecords } from './fields/describe';
import { Fields } from './fields/Fields';
import { MixSection } from './MixSection';
import { ObjectLink } from './ObjectLink';
import { Readout, Section } from './Section';

const CLOCK = { min: -LIMITS.warmUp.max, max: 1_000_000_000 };

interface SpawnerProps {
  scene: Scene;
  spawners: Spawner[];
}

export function SpawnerInspector({ scene, spawners }: SpawnerProps) {
  const field = describeRecords('spawners', spawners);
  const onNodes = spawners.every(({ on }) => findById(scene.nodes, on));
  return (
    <>
      <Section title="Flow">
        <Fields
          fields={[
            field.range(({ interval }) => interval, {
              label: 'Interval',
              hint: 'The time to each next vehicle is drawn at random from this range',
              bounds: LIMITS.interval,
              unit: 's',
              step: 0.1,
            }),
            field.range(({ speed }) => speed, {
              label: 'Speed',
              hint: "Each driver's cruising speed is drawn at random from this range. A lower speed limit holds it back.",
              bounds: LIMITS.speed,
              unit: 'speed',
            }),
          ]}
        />
        {spawners.every(({ on }) => on === spawners[0].on) && (
          <Readout
            label={onNodes ? 'Node' : 'Path'}
            hint={onNodes ? 'Vehicles appear at this node' : "Vehicles appear at this path's start"}
          >
            <ObjectLink object={{ kind: onNodes ? 'nodes' : 'paths', id: spawners[0].on }} />
          </Readout>
        )}
        <FlowFigures scene={scene} spawners={spawners} />
      </Section>
      {(onNodes || spawners.some(({ to }) => to)) && <DestinationSection scene={scene} spawners={spawners} />}
      <MixSection pool={scene.vehicleTypes} spawners={spawners} />
      <Section title="Limits" aside="Empty means none">
        <Fields
          fields={[
            field.number('count', {
              label: 'Count',
              hint: 'It stops after this many vehicles',
              bounds: LIMITS.count,
              whole: true,
              unit: 'vehicles',
              whenEmpty: 'Endless',
            }),
            field.number('maxAlive', {
              label: 'Most alive',
              hint: 'It waits while this many of its vehicles are on the road',
              bounds: LIMITS.count,
              whole: true,
              unit: 'vehicles',
              whenEmpty: 'No cap',
            }),
            field.number('lifetime', {
              label: 'Lifetime',
              hint: 'A vehicle leaves after this long, wherever it is',
              bounds: LIMITS.lifetime,
              unit: 's',
              whenEmpty: 'Until it arrives',
            }),
            field.number('start', {
              label: 'Start',
              hint: 'No vehicle appears before this time',
              bounds: CLOCK,
              unit: 's',
              whenEmpty: 'At once',
            }),
            field.number('end', {
              label: 'End',
              hint: 'No vehicle appears after this time',
              bounds: CLOCK,
              unit: 's',
              whenEmpty: 'Never',
            }),
          ]}
        />
      </Section>
    </>
  );
}

/** Several spawners are added together. */
function FlowFigures({ scene, spawners }: SpawnerProps) {
  const ids = new Set(spawners.map(({ id }) => id));
  const reports = useSimulation(({ report }) => report?.spawners)?.filter(({ spawnerId }) => ids.has(spawnerId)) ?? [];
  const total = (key: 'achievedRate' | 'alive' | 'waiting') =>
    reports.some((report) => report[key] !== undefined)
      ? reports.reduce((sum, report) => sum + (report[key] ?? 0), 0)
      : undefined;
  const asked = spawners.reduce((sum, spawner) => sum + askedRate(spawner, scene.settings), 0);
  const [alive, waiting] = [total('alive'), total('waiting')];
  return (
    <div className="figures">
      <Figure
        label="Asked"
        hint="Vehicles a minute, from the interval and the traffic scale"
        value={asked.toFixed(1)}
        unit="/min"
      />
      <Figure
        label="Achieved"
        hint="Vehicles a minute that found room, lately. Press Play to measure it."
        value={total('achievedRate')?.toFixed(1)}
        unit="/min"
      />
      <Figure label="Alive" hint="Its vehicles on the road now" value={alive} />
      <Figure
        label="Waiting"
        hint="Vehicles that are due but have found no room"
        value={waiting}
        warning={Boolean(waiting)}
      />
    </div>
  );
}
