import type { ObjectRef } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { useDocument } from '../document/document';
import { nameOf } from '../hierarchy/kinds';
import { optimiseSelectedCommand } from '../optimise/commands';
import { TrafficLight } from '../tools/icons';
import { Button } from '../ui/Button';
import { countOf, formatWait } from '../ui/format';
import { diagnose, trySignal, useJams, type Diagnosis } from './jams';
import './why.css';

const CAUSES: Record<Diagnosis, string> = {
  signal: 'to pass the lights',
  'gives-way': 'to find a gap',
  'takes-turns': 'to get a turn',
  other: 'to get through',
};

/** The jam at a junction or a crossing, and what to try. Its height never changes, so the fields below stay put. */
export function JamSection({ place }: { place: ObjectRef }) {
  const scene = useDocument((document) => document.scene);
  const jam = useJams()?.find((each) => each.place.id === place.id);
  if (!jam) return <p className="why-jam muted">No jam starts here.</p>;
  const diagnosis = diagnose(scene, jam);
  const from = jam.armId === undefined ? '' : ` from ${nameOf(scene, { kind: 'roads', id: jam.armId })}`;
  const words = `About ${formatWait(jam.seconds)} ${CAUSES[diagnosis]} for drivers${from}.`;
  return (
    <div className="why-jam" role="group" aria-label="Jam">
      <strong>{countOf(Math.max(1, Math.round(jam.heldUp)), 'vehicle')} held up</strong>
      {diagnosis === 'signal' && <CommandButton command={optimiseSelectedCommand} text="Optimise" />}
      {(diagnosis === 'gives-way' || diagnosis === 'takes-turns') && (
        <Button
          icon={TrafficLight}
          tooltip="Put a signal here, and compare the traffic with and without it"
          onClick={() => trySignal(place)}
        >
          Try a Signal
        </Button>
      )}
      <p title={words}>{words}</p>
    </div>
  );
}
