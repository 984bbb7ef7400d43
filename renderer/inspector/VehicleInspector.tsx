import { BusFront, Car, Flag, Star, TrainFront } from 'lucide-react';
import { HERO_PAINT, paintOf } from '../../app/meshes/vehicle-paints';
import { colourNumber } from '../../app/scene/colours';
import { displayName, findById } from '../../app/scene/lookup';
import { isTrain } from '../../app/scene/trains';
import { DRIVER_NAMES } from '../cast/DriversSection';
import { CommandButton } from '../commands/CommandButton';
import { useDocument } from '../document/document';
import { driverEyeCommand } from '../eye/commands';
import { VehiclePreview } from '../models/VehiclePreview';
import { formatSpeed, usePreferences } from '../preferences/preferences';
import { useSimulation } from '../simulation/client';
import { CitizenSections } from '../town/CitizenSections';
import { EmptyState } from '../ui/EmptyState';
import { Figure } from '../ui/Figure';
import { followCommand } from '../viewport/commands';
import { useWatchedWalker } from '../viewport/vehicles/use-watched';
import { WhySection } from '../why/WhySection';
import { CarrierSection } from './CarrierSection';
import { causeWords, WAIT_WORDS } from './cause-words';
import { InspectorHeader } from './InspectorHeader';
import { ObjectLink } from './ObjectLink';
import { PedestrianInspector } from './PedestrianInspector';
import { RouteCostSection } from './RouteSections';
import { Readout, Section } from './Section';

export function VehicleInspector({ id }: { id: number }) {
  const vehicle = useSimulation(({ report }) => (report?.watched?.id === id ? report.watched : undefined));
  const citizen = useSimulation(({ report }) => report?.town?.citizen);
  const scene = useDocument((document) => document.scene);
  const { vehicleTypes, spawners, nodes, lines } = scene;
  const unit = usePreferences(({ speedUnit }) => speedUnit);
  const type = vehicle && findById(vehicleTypes, vehicle.typeId);
  const spawner = findById(spawners, vehicle?.spawnerId ?? '');
  const destination = findById(nodes, vehicle?.destinationId ?? '');
  const line = findById(lines, vehicle?.carrier?.lineId ?? '');
  const hero = findById(scene.heroes, vehicle?.heroId ?? '');
  const isOnTrack = type !== undefined && isTrain(type);
  const icon = hero ? Star : isOnTrack ? TrainFront : type?.shape === 'bus' ? BusFront : Car;
  const isOnErrand = Boolean(vehicle?.carrier || citizen || hero);
  const walker = useWatchedWalker();
  if (walker) return <PedestrianInspector walker={walker} />;
  return (
    <>
      <InspectorHeader
        icon={icon}
        title={hero ? displayName(hero) : `${type?.name ?? 'Vehicle'} ${id}`}
        subtitle={hero ? 'Running hero' : 'Running vehicle'}
      >
        {vehicle && <CommandButton command={driverEyeCommand} />}
        {vehicle && <CommandButton command={followCommand} />}
      </InspectorHeader>
      {vehicle ? (
        <>
          {type && (
            <div className="inspector-preview">
              <VehiclePreview
                type={type}
                paint={line ? colourNumber(line.colour) : hero ? HERO_PAINT : paintOf(type.shape, id)}
              />
            </div>
          )}
          <WhySection chain={vehicle.why} />
          {citizen && <CitizenSections report={citizen} />}
          {vehicle.carrier && <CarrierSection carrier={vehicle.carrier} />}
          <Section title="Now">
            <div className="figures">
              <Figure label="Speed" hint="How fast it is going" value={formatSpeed(vehicle.speed, unit)} />
              <Figure
                label="Cruising speed"
                hint="How fast its driver would like to go where no lower speed limit holds it back"
                value={formatSpeed(vehicle.cruisingSpeed, unit)}
              />
              <Figure
                label="Looks ahead"
                hint="How much of its route the driver is watching"
                value={`${vehicle.lookAhead.toFixed(0)} m`}
              />
            </div>
            <Readout label="Limited by" hint="What holds its speed down now">
              {WAIT_WORDS[vehicle.why.waits[0].kind] ?? causeWords(vehicle, isOnTrack)}
            </Readout>
            {vehicle.driver !== 'ordinary' && (
              <Readout label="Driver" hint="Its preset, from its spawner's mix or its hero">
                {DRIVER_NAMES[vehicle.driver]}
              </Readout>
            )}
            {hero && (
              <Readout label="Hero" hint="What sets its route and its start">
                <ObjectLink object={{ kind: 'heroes', id: hero.id }} />
              </Readout>
            )}
          </Section>
          {!hero && (vehicle.routeCost || !isOnErrand) && <RouteCostSection vehicle={vehicle} />}
          {!isOnErrand && (
            <Section title="Trip">
              {type && (
                <Readout label="Type" hint="Its type in the car pool">
                  <ObjectLink object={{ kind: 'vehicleTypes', id: type.id }} />
                </Readout>
              )}
              <Readout label="Spawner" hint="What put it on the road">
                {spawner ? (
                  <ObjectLink object={{ kind: 'spawners', id: spawner.id }} />
                ) : vehicle.spawnerId ? (
                  'Deleted'
                ) : (
                  'Ambient traffic'
                )}
              </Readout>
              <Readout label="Destination" hint="Where it is driving to">
                {destination ? (
                  <ObjectLink object={{ kind: 'nodes', id: destination.id }} />
                ) : vehicle.routeCost ? (
                  'A road drawn at random'
                ) : (
                  'Wherever the way leads'
                )}
              </Readout>
            </Section>
          )}
        </>
      ) : (
        <EmptyState icon={Flag} title="It is not on the road">
          Click another vehicle or a person to see what they are doing.
        </EmptyState>
      )}
    </>
  );
}
