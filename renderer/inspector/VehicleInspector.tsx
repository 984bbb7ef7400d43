import { Car, Flag } from 'lucide-react';
import { findById } from '../../app/scene/lookup';
import type { Cause } from '../../sim/protocol/frame';
import { CommandButton } from '../commands/CommandButton';
import { useDocument } from '../document/document';
import { VehiclePreview } from '../models/ModelPreview';
import { formatSpeed, usePreferences } from '../preferences/preferences';
import { useSimulation } from '../simulation/client';
import { CitizenSections } from '../town/CitizenSections';
import { EmptyState } from '../ui/EmptyState';
import { Figure } from '../ui/Figure';
import { viewCommands } from '../viewport/commands';
import { useWatchedWalker } from '../viewport/vehicles/use-watched';
import { CarrierSection } from './CarrierSection';
import { InspectorHeader } from './InspectorHeader';
import { ObjectLink } from './ObjectLink';
import { PedestrianInspector } from './PedestrianInspector';
import { RouteCostSection } from './RouteSections';
import { Readout, Section } from './Section';

const CAUSE_WORDS: Record<Cause, string> = {
  free: 'Nothing: the road is clear',
  bend: 'A bend or a speed limit',
  following: 'The vehicle ahead',
  signal: 'A traffic light',
  'giving-way': 'Giving way to other traffic',
  'no-room': 'No room beyond the junction',
  'stop-sign': 'A stop sign',
  'changing-lane': 'Waiting for a gap to change lanes',
  halting: 'Pulling in to stop',
  pedestrians: 'Waiting for people to cross',
};

export function VehicleInspector({ id }: { id: number }) {
  const vehicle = useSimulation(({ report }) => (report?.watched?.id === id ? report.watched : undefined));
  const citizen = useSimulation(({ report }) => report?.town?.citizen);
  const { vehicleTypes, spawners, nodes } = useDocument(({ scene }) => scene);
  const unit = usePreferences(({ speedUnit }) => speedUnit);
  const type = vehicle && findById(vehicleTypes, vehicle.typeId);
  const spawner = findById(spawners, vehicle?.spawnerId ?? '');
  const destination = findById(nodes, vehicle?.destinationId ?? '');
  const follow = viewCommands.find((command) => command.id === 'view.follow');
  const walker = useWatchedWalker();
  if (walker) return <PedestrianInspector walker={walker} />;
  return (
    <>
      <InspectorHeader icon={Car} title={`${type?.name ?? 'Vehicle'} ${id}`} subtitle="Running vehicle">
        {vehicle && follow && <CommandButton command={follow} />}
      </InspectorHeader>
      {vehicle ? (
        <>
          {type && (
            <div className="inspector-preview">
              <VehiclePreview type={type} />
            </div>
          )}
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
              {CAUSE_WORDS[vehicle.cause]}
            </Readout>
          </Section>
          <RouteCostSection vehicle={vehicle} />
          {!vehicle.carrier && !citizen && (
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
          Click another vehicle to see what its driver is doing.
        </EmptyState>
      )}
    </>
  );
}
