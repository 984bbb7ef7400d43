import { updatePaths } from '../../app/edits/paths';
import { setSmooth } from '../../app/edits/waypoints';
import { LIMITS } from '../../app/scene/limits';
import type { WaypointPlace } from '../../app/scene/lookup';
import type { Scene } from '../../app/scene/types';
import { describe } from './fields/describe';
import { shared, type Field } from './fields/field';
import { Fields } from './fields/Fields';
import { branchesFrom, carriesOn, shareAt } from './forks';
import { withinLength } from './length-limit';
import { ObjectLink } from './ObjectLink';
import { Readout, Section } from './Section';
import { Share } from './Share';

export function WaypointInspector({ scene, places }: { scene: Scene; places: WaypointPlace[] }) {
  const waypoints = places.map(({ waypoint }) => waypoint);
  const ids = new Set(waypoints.map(({ id }) => id));
  const field = describe(waypoints, (start, recipe) =>
    withinLength(
      updatePaths(start, (draft, path) =>
        path.waypoints.forEach(({ id }, index) => ids.has(id) && recipe(draft.waypoints[index])),
      ),
    ),
  );
  const smooth: Field = {
    label: 'Smooth',
    hint: 'The path curves through the point, shaped by its handles, instead of rounding a corner',
    control: { kind: 'toggle' },
    values: [shared(waypoints, ({ handle }) => handle !== undefined)],
    write: (start, value) => withinLength(setSmooth(start, ids, value === true)),
  };
  const only = places.length === 1 ? places[0] : undefined;
  const hosts = new Set(scene.paths.map(({ fork }) => fork?.from));
  const allFork = places.every((place) => hosts.has(place.waypoint.id) && carriesOn(place));
  const branches = only ? branchesFrom(scene, only.waypoint.id) : [];
  const stayWeight: Field = {
    ...field.derived(
      {
        label: 'Stay weight',
        hint: 'How often drivers stay on this path, against the paths that fork from here',
        bounds: LIMITS.weight,
        step: 0.1,
      },
      (waypoint) => waypoint.stayWeight ?? 1,
      (waypoint, weight) => (waypoint.stayWeight = weight),
    ),
    after: only && <Share of="the traffic at this fork">{shareAt(scene, only, only.waypoint.stayWeight ?? 1)}</Share>,
  };
  return (
    <>
      <Section title="Point">
        <Fields fields={[field.position((waypoint) => waypoint), smooth]} />
        {places.every(({ path }) => path === places[0].path) && (
          <Readout label="Path" hint="The path that the point belongs to">
            <ObjectLink object={{ kind: 'paths', id: places[0].path.id }} />
          </Readout>
        )}
      </Section>
      {places.every(({ path }) => !path.footpath) && (
        <Section title="Driving">
          <Fields
            fields={[
              field.number('speed', {
                label: 'Speed',
                hint: 'Vehicles drive at this speed from here to the end of the path, or to the next point that sets one',
                bounds: LIMITS.speed,
                unit: 'speed',
                whenEmpty: 'No change',
              }),
              field.number('wait', {
                label: 'Wait',
                hint: 'Each vehicle stops here for this long',
                bounds: LIMITS.waypointWait,
                unit: 's',
                step: 0.5,
                whenEmpty: 'No stop',
              }),
            ]}
          />
        </Section>
      )}
      {(allFork || branches.length > 0) && (
        <Section title="Fork">
          {allFork && <Fields fields={[stayWeight]} />}
          {branches.map(({ id, fork }) => (
            <Readout key={id} label="Branch" hint="A path that forks from here. Select it to change its weight.">
              <ObjectLink object={{ kind: 'paths', id }} />
              <Share of="the traffic at this fork">{shareAt(scene, places[0], fork!.weight)}</Share>
            </Readout>
          ))}
        </Section>
      )}
    </>
  );
}
