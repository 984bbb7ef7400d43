import { setClosed } from '../../app/edits/paths';
import { layoutScene } from '../../app/network/layout';
import { controlPoints } from '../../app/network/legs';
import { LIMITS } from '../../app/scene/limits';
import { findWaypoint } from '../../app/scene/lookup';
import type { Path, Scene } from '../../app/scene/types';
import { ParkingSection } from '../order/ParkingSection';
import { pathCommands } from '../tools/commands';
import { countOf, formatLength } from '../ui/format';
import { ActionsSection } from './ActionsSection';
import { describeParts, describeRecords } from './fields/describe';
import type { Field } from './fields/field';
import { Fields } from './fields/Fields';
import { hostRef, shareAt } from './forks';
import { PathLimitsSection } from './LaneLimitsSection';
import { withinLength } from './length-limit';
import { ObjectLink, ObjectLinks } from './ObjectLink';
import { RoutesSection } from './RouteSections';
import { Readout, Section } from './Section';
import { Share } from './Share';
import { footpathField } from './pedestrian-fields';

/** The Closed box does their work. */
const LOOP_COMMANDS = ['path.close', 'path.open'];

export function PathInspector({ scene, paths }: { scene: Scene; paths: Path[] }) {
  const field = describeRecords('paths', paths);
  const ids = new Set(paths.map(({ id }) => id));
  const { lanes, footpaths } = layoutScene(scene);
  const runs = [...lanes.filter(({ pathId }) => ids.has(pathId ?? '')), ...footpaths.filter(({ id }) => ids.has(id))];
  const length = runs.reduce((sum, { curve }) => sum + curve.length, 0);
  const isDriven = paths.some(({ footpath }) => !footpath);
  const points = paths.reduce((sum, path) => sum + controlPoints(scene, path).length, 0);
  const closed: Field = {
    ...field.toggle('closed', {
      label: 'Closed',
      hint: 'A loop, on which vehicles keep circling. It needs three points.',
    }),
    write: (start, value) => withinLength(close(start, paths, value === true)),
  };
  const speedLimit = field.number('speedLimit', {
    label: 'Speed limit',
    hint: 'No vehicle goes faster on this path. Leave it empty for none.',
    bounds: LIMITS.speed,
    unit: 'speed',
    whenEmpty: 'None',
  });
  return (
    <>
      <Section title="Shape" aside={`${formatLength(length)} · ${countOf(points, 'point')}`}>
        <Fields
          fields={[
            field.number('cornerRadius', {
              label: 'Corner radius',
              hint: 'How widely corners are rounded; less where a leg is short',
              bounds: LIMITS.cornerRadius,
              unit: 'm',
              step: 0.5,
            }),
            ...(isDriven ? [speedLimit] : []),
            closed,
            field.toggle('street', {
              label: isDriven ? 'Street' : 'Paving',
              hint: `Draws ${isDriven ? 'asphalt' : 'paving'} under the path. Turn it off where the backdrop has its own.`,
            }),
            footpathField(paths),
          ]}
        />
      </Section>
      <Connections scene={scene} paths={paths} />
      {isDriven && <ParkingSection list="paths" records={paths} />}
      {isDriven && <PathLimitsSection scene={scene} paths={paths} />}
      {isDriven && <RoutesSection />}
      <ActionsSection commands={pathCommands.filter(({ id }) => !LOOP_COMMANDS.includes(id))} />
    </>
  );
}

function close(scene: Scene, paths: Path[], closed: boolean): Scene {
  if (closed && paths.some((path) => controlPoints(scene, path).length < 3))
    throw new Error('A loop needs at least three points.');
  return setClosed(
    scene,
    paths.map(({ id }) => id),
    closed,
  );
}

function Connections({ scene, paths }: { scene: Scene; paths: Path[] }) {
  const only = paths.length === 1 ? paths[0] : undefined;
  const allFork = paths.every(({ fork }) => fork);
  if (!only && !allFork) return null;
  const host = only?.fork && findWaypoint(scene, only.fork.from);
  const spawners = scene.spawners.filter(({ on }) => on === only?.id);
  const weight = (): Field => ({
    ...describeParts('paths', paths, ({ fork }) => fork!).number('weight', {
      label: 'Fork weight',
      hint: 'How often drivers take this path, against the other ways on',
      bounds: LIMITS.weight,
      step: 0.1,
    }),
    after: host && <Share of="the traffic at the fork">{shareAt(scene, host, only.fork!.weight)}</Share>,
  });
  return (
    <Section title="Connections">
      {only?.fork && (
        <Readout label="Forks from" hint="The waypoint or node where this path leaves another path, or a road">
          <ObjectLink object={hostRef(scene, only.fork.from)} />
        </Readout>
      )}
      {allFork && !paths[0].footpath && <Fields fields={[weight()]} />}
      {only?.join && (
        <Readout label="Joins" hint="The waypoint or node where this path's traffic carries on">
          <ObjectLink object={hostRef(scene, only.join)} />
        </Readout>
      )}
      {only && (
        <Readout label="Spawners" hint="They put traffic on the start of this path">
          <ObjectLinks kind="spawners" records={spawners}>
            <span className="muted">None</span>
          </ObjectLinks>
        </Readout>
      )}
    </Section>
  );
}
