import { Video, X } from 'lucide-react';
import { planHero, typeOfHero } from '../../app/cast/hero-route';
import { distanceBetween } from '../../app/maths/vectors';
import { HERO_PAINT } from '../../app/meshes/vehicle-paints';
import { layoutScene } from '../../app/network/layout';
import { LIMITS } from '../../app/scene/limits';
import { findById } from '../../app/scene/lookup';
import { isTrain } from '../../app/scene/trains';
import type { Hero, Point, Scene } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { selectVehicle } from '../document/selection';
import { describeRecords } from '../inspector/fields/describe';
import { namesOf, shared, type Field } from '../inspector/fields/field';
import { Fields } from '../inspector/fields/Fields';
import { ObjectLink } from '../inspector/ObjectLink';
import { Readout, Section } from '../inspector/Section';
import { VehiclePreview } from '../models/VehiclePreview';
import { useSimulation } from '../simulation/client';
import { Button } from '../ui/Button';
import { countOf } from '../ui/format';
import { IconButton } from '../ui/IconButton';
import { follow } from '../viewport/camera/camera-state';
import { settledScene } from '../viewport/transit/settled-scene';
import { addRoutePointsCommand } from './commands';
import { DRIVER_NAMES } from './DriversSection';
import { removeHeroPoint } from './hero-handles';
import { FIRST_START } from './hero-tools';

export function HeroInspector({ scene, heroes }: { scene: Scene; heroes: Hero[] }) {
  const field = describeRecords('heroes', heroes);
  const types = scene.vehicleTypes.filter(
    (type) => !isTrain(type) || heroes.some(({ vehicle }) => vehicle === type.id),
  );
  const only = heroes.length === 1 ? heroes[0] : undefined;
  const setsOut: Field = {
    label: 'Sets out',
    hint: 'By itself at its start time, or only when a cue sends it',
    control: { kind: 'choice', options: { time: 'At a time', cue: 'On a cue' } },
    values: [shared(heroes, ({ start }) => (start === undefined ? 'cue' : 'time'))],
    write: (before, value) =>
      field.update(before, (hero) => {
        if (value === 'cue') delete hero.start;
        else hero.start ??= FIRST_START;
      }),
  };
  const start = field.number('start', {
    label: 'Start',
    hint: 'When it pulls out. Traffic begins to make way a little before.',
    bounds: LIMITS.cueTime,
    unit: 's',
  });
  return (
    <>
      {only && (
        <div className="inspector-preview">
          <VehiclePreview type={typeOfHero(scene, only)} paint={HERO_PAINT} />
        </div>
      )}
      <Section title="Hero">
        <Fields
          fields={[
            field.choice(
              'vehicle',
              { label: 'Vehicle', hint: 'A type from the car pool, with its model' },
              namesOf(types),
            ),
            field.choice('driver', { label: 'Driver', hint: 'How it follows, speeds and overtakes' }, DRIVER_NAMES),
            field.number('speed', {
              label: 'Speed',
              hint: 'Its cruising speed. A lower speed limit holds it back.',
              bounds: LIMITS.speed,
              unit: 'speed',
              whenEmpty: "The driver's own",
            }),
            setsOut,
            ...(heroes.every((hero) => hero.start !== undefined) ? [start] : []),
            field.position(({ position }) => position),
          ]}
        />
        {only && <HeroNow hero={only} />}
      </Section>
      {only && <RouteSection scene={scene} hero={only} />}
    </>
  );
}

function HeroNow({ hero }: { hero: Hero }) {
  const isDue = useSimulation(({ report }) => report?.heroes.some(({ heroId }) => heroId === hero.id));
  const vehicleId = useSimulation(({ report }) => report?.heroes.find(({ heroId }) => heroId === hero.id)?.vehicleId);
  if (!isDue) return null;
  const watch = () => {
    selectVehicle(vehicleId!);
    follow(vehicleId!);
  };
  return (
    <Readout label="Now" hint="What it is doing in this run">
      {vehicleId === undefined ? (
        'Waiting to pull out'
      ) : (
        <Button icon={Video} tooltip="It is on the road: keep the camera on it" onClick={watch}>
          Follow
        </Button>
      )}
    </Readout>
  );
}

/** A lane may run along several roads. This is the one between whose ends the point lies most nearly. */
function roadAt(scene: Scene, roadIds: string[], point: Point): string {
  const detour = (id: string) => {
    const road = findById(scene.roads, id)!;
    const [from, to] = [road.from, road.to].map((end) => findById(scene.nodes, end)!.position);
    return distanceBetween(from, point) + distanceBetween(point, to) - distanceBetween(from, to);
  };
  return roadIds.reduce((a, b) => (detour(b) < detour(a) ? b : a));
}

function RouteSection({ scene, hero }: { scene: Scene; hero: Hero }) {
  const network = settledScene();
  const { lanes } = layoutScene(network);
  const { passes } = planHero(scene, lanes, hero);
  const placeOf = (index: number) => {
    if (index >= passes.length) return <span className="muted">No way there</span>;
    const { lane, position } = passes[index].spot;
    const { road, pathId } = lanes[lane];
    return (
      <ObjectLink
        object={road ? { kind: 'roads', id: roadAt(network, road.roadIds, position) } : { kind: 'paths', id: pathId! }}
      />
    );
  };
  return (
    <Section title="Route" aside={countOf(hero.route.length, 'point')}>
      {hero.route.length === 0 && (
        <p className="inspector-note">Add the places that it passes, and last where it ends.</p>
      )}
      {hero.route.map((_, index) => (
        <Readout
          key={index}
          label={index === hero.route.length - 1 ? 'End' : `Point ${index + 1}`}
          hint="Drag it in the Scene panel"
        >
          {placeOf(index)}
          <span style={{ flex: 1 }} />
          <IconButton
            icon={X}
            size={13}
            label={`Remove point ${index + 1}`}
            onClick={() => removeHeroPoint({ hero, index })}
          />
        </Readout>
      ))}
      <div className="inspector-actions">
        <CommandButton
          command={addRoutePointsCommand}
          text="Add Points"
          tooltip="Click more points in the Scene panel"
        />
      </div>
    </Section>
  );
}
