import { PersonStanding } from 'lucide-react';
import type { WalkerReport } from '../../sim/protocol/walkers';
import { CommandButton } from '../commands/CommandButton';
import { driverEyeCommand } from '../eye/commands';
import { formatSpeed, usePreferences } from '../preferences/preferences';
import { useSimulation } from '../simulation/client';
import { CitizenSections } from '../town/CitizenSections';
import { Figure } from '../ui/Figure';
import { formatLength } from '../ui/format';
import { followCommand } from '../viewport/commands';
import { InspectorHeader } from './InspectorHeader';
import { ObjectLink } from './ObjectLink';
import { Readout, Section } from './Section';

export function PedestrianInspector({ walker }: { walker: WalkerReport }) {
  const unit = usePreferences(({ speedUnit }) => speedUnit);
  const citizen = useSimulation(({ report }) => report?.town?.citizen);
  const doing = {
    walking: 'Walking',
    crossing: 'Crossing',
    waiting: `Waiting to cross, for ${walker.waited.toFixed(0)} s`,
    queuing: `Waiting for a ride, for ${walker.waited.toFixed(0)} s`,
  };
  return (
    <>
      <InspectorHeader
        icon={PersonStanding}
        title={walker.doing === 'queuing' ? 'Passenger' : `Pedestrian ${walker.id}`}
        subtitle="On foot"
      >
        <CommandButton command={driverEyeCommand} />
        <CommandButton command={followCommand} />
      </InspectorHeader>
      {citizen && <CitizenSections report={citizen} />}
      <Section title="Now">
        <div className="figures">
          <Figure label="Speed" hint="How fast they are walking" value={formatSpeed(walker.speed, unit)} />
          <Figure label="To go" hint="What is left of this walk" value={formatLength(walker.routeLength)} />
        </div>
        <Readout label="Doing" hint="People cross traffic only at crosswalks">
          {doing[walker.doing]}
        </Readout>
        {walker.spawnerId !== undefined && (
          <Readout label="Spawner" hint="What sent them out">
            <ObjectLink object={{ kind: 'spawners', id: walker.spawnerId }} />
          </Readout>
        )}
      </Section>
    </>
  );
}
