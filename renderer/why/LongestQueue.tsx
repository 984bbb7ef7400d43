import type { ObjectRef } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { Readout } from '../inspector/Section';
import { useIsRunning } from '../simulation/client';
import { useReadings } from '../simulation/readings';
import { countOf } from '../ui/format';
import { whyCommand } from './commands';
import { JamSection } from './JamSection';
import './why.css';

const QUEUED_ON: ObjectRef['kind'][] = ['roads', 'paths', 'nodes', 'crossings'];

/** Its own row's height never changes, so that the fields below it stay put as queues come and go. */
export function LongestQueue({ objects }: { objects: ObjectRef[] }) {
  const [{ kind }] = objects;
  const isRunning = useIsRunning();
  const vehicles = useReadings(({ longestQueue }) => longestQueue?.vehicles);
  if (!isRunning || !QUEUED_ON.includes(kind)) return null;
  return (
    <div className="inspector-section why-queue">
      <Readout label="Longest queue" hint="The most vehicles that stand here one behind another">
        {vehicles ? countOf(vehicles, 'vehicle') : 'None'}
        {vehicles && (
          <CommandButton command={whyCommand} text="Why?" tooltip="Ask its last vehicle why it is stopped" />
        )}
      </Readout>
      {objects.length === 1 && (kind === 'nodes' || kind === 'crossings') && <JamSection place={objects[0]} />}
    </div>
  );
}
