import { LIMITS } from '../../app/scene/limits';
import { findById } from '../../app/scene/lookup';
import { FASTEST_RUN, spawnsPedestrians } from '../../app/scene/pedestrians';
import { askedRate } from '../../app/scene/rates';
import { isRailNode } from '../../app/scene/trains';
import type { Scene, Spawner } from '../../app/scene/types';
import { DriversSection } from '../cast/DriversSection';
import { useSimulation } from '../simulation/client';
import { Figure } from '../ui/Figure';
import { DestinationSection } from './DestinationSection';
import { describeRecords } from './fields/describe';
import { Fields } from './fields/Fields';
import { MixSection } from './MixSection';
import { ObjectLink } from './ObjectLink';
import { Readout, Section } from './Section';
import { makesField } from './pedestrian-fields';

const CLOCK = { min: -LIMITS.warmUp.max, max: 1_000_000_000 };

interface SpawnerProps {
  scene: Scene;
  spawners: Spawner[];
}

export function SpawnerInspector({ scene, spawners }: SpawnerProps) {
  const field = describeRecords('spawners', spawners);
  const onNodes = spawners.every(({ on }) => findById(scene.nodes, on));
  const onFoot = spawners.every((spawner) => spawnsPedestrians(scene, spawner));
  const onRails = !onFoot && spawners.every(({ on }) => isRailNode(scene, on));
  const [one, many] = onFoot ? ['person', 'people'] : onRails ? ['train', 'trains'] : ['vehicle', 'vehicles'];
  const speed = onFoot
    ? {
        hint: "Each person's pace is drawn at random from this range",
        bounds: { ...LIMITS.speed, max: FASTEST_RUN },
        step: 0.1,
      }
    : {
        hint: "Each driver's cruising speed is drawn at random from this range. A lower speed limit holds it back.",
        bounds: LIMITS.speed,
      };
  return (
    <>
      <Section title="Flow">
        <Fields
          fields={[
            ...(onNodes && !onRails ? [makesField(spawners)] : []),
            field.range(({ interval }) => interval, {
              label: 'Interval',
              hint: `The time to each next ${one} is drawn at random from this range`,
              bounds: LIMITS.interval,
              unit: 's',
              step: 0.1,
            }),
            field.range(({ speed }) => speed, { label: 'Speed', unit: 'speed', ...speed }),
          ]}
        />
        {onNodes && !onFoot && <p className="inspector-note">They slow to each speed limit on their way.</p>}
        {spawners.every(({ on }) => on === spawners[0].on) && (
          <Readout
            label={onNodes ? 'Node' : 'Path'}
            hint={onNodes ? 'They appear at this node' : "They appear at this path's start"}
          >
            <ObjectLink object={{ kind: onNodes ? 'nodes' : 'paths', id: spawners[0].on }} />
          </Readout>
        )}
        <FlowFigures scene={scene} spawners={spawners} />
      </Section>
      {(onNodes || (onFoot && scene.nodes.length > 0) || spawners.some(({ to }) => to)) && (
        <DestinationSection scene={scene} spawners={spawners} onFoot={onFoot} />
      )}
      {!onFoot && <MixSection pool={scene.vehicleTypes} spawners={spawners} isOnRails={onRails} />}
      {!onFoot && !spawners.every(({ on }) => isRailNode(scene, on)) && <DriversSection spawners={spawners} />}
      <Section title="Limits" aside="Empty means none">
        <Fields
          fields={[
            field.number('count', {
              label: 'Count',
              hint: `It stops after this many ${many}`,
              bounds: LIMITS.count,
              whole: true,
              unit: many,
              whenEmpty: 'Endless',
            }),
            field.number('maxAlive', {
              label: 'Most alive',
              hint: `It waits while this many of its ${many} are out`,
              bounds: LIMITS.count,
              whole: true,
              unit: many,
              whenEmpty: 'No cap',
            }),
            field.number('lifetime', {
              label: 'Lifetime',
              hint: `A ${one} leaves after this long, arrived or not`,
              bounds: LIMITS.lifetime,
              unit: 's',
              whenEmpty: 'Until it arrives',
            }),
            field.number('start', {
              label: 'Start',
              hint: `No ${one} appears before this time`,
              bounds: CLOCK,
              unit: 's',
              whenEmpty: 'At once',
            }),
            field.number('end', {
              label: 'End',
              hint: `No ${one} appears after this time`,
              bounds: CLOCK,
              unit: 's',
              whenEmpty: 'Never',
            }),
            field.flag('waitsForCue', { label: 'Waits for a cue', hint: 'It is off until a cue starts it' }),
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
        hint="Spawns a minute, from the interval and the traffic scale"
        value={asked.toFixed(1)}
        unit="/min"
      />
      <Figure
        label="Achieved"
        hint="Spawns a minute that found room, lately. Press Play to measure it."
        value={total('achievedRate')?.toFixed(1)}
        unit="/min"
      />
      <Figure label="Alive" hint="How many of its own are out now" value={alive} />
      <Figure
        label="Waiting"
        hint="Spawns that are due but have found no room"
        value={waiting}
        warning={Boolean(waiting)}
      />
    </div>
  );
}
