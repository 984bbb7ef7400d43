import { CURES, diagnose, type Diagnosis } from '../../app/edits/cures';
import type { ObjectRef } from '../../app/scene/types';
import { choosePlan, pinBaseline, useCompare } from '../compare/compare-state';
import { edit, useDocument } from '../document/document';
import { nameOf } from '../hierarchy/kinds';
import { showPanel } from '../layout/dock';
import { useSimulation } from '../simulation/client';
import { Button } from '../ui/Button';
import { countOf, formatWait } from '../ui/format';
import { useJams } from './jams';
import './why.css';

const WAITS: Record<Diagnosis['waitsFor'], string> = {
  green: 'to pass the lights',
  gap: 'to find a gap',
  turn: 'to get a turn',
  room: 'to get through',
};

const CURE_WORDS: Record<keyof typeof CURES, { title: string; hint: string }> = {
  signal: { title: 'Try a Signal', hint: 'Put a signal here' },
  'on-demand': { title: 'Try On Demand', hint: 'End each green when no one needs it' },
};

/** A busy scene's short comparison would end before a jam that took this many seconds to build. */
const SLOW_JAM = { after: 240, runSeconds: 900 };

/** A cure does not always help, so the scene before it is kept to compare with. */
function tryCure(cure: keyof typeof CURES, place: ObjectRef): void {
  if (!useCompare.getState().baseline) {
    if ((useSimulation.getState().report?.time ?? 0) > SLOW_JAM.after) choosePlan({ seconds: SLOW_JAM.runSeconds });
    pinBaseline();
  }
  edit(CURE_WORDS[cure].title, (scene) => CURES[cure](scene, place));
  showPanel('compare');
}

/** The jam at a junction or a crossing, and what to try. Its height never changes, so the fields below stay put. */
export function JamSection({ place }: { place: ObjectRef }) {
  const scene = useDocument((document) => document.scene);
  const jams = useJams();
  const jam = jams?.find((each) => each.place.id === place.id);
  if (!jam) return <p className="why-jam muted">{jams && 'This is not among the worst jams.'}</p>;
  const { waitsFor, cure } = diagnose(scene, place, jam.armId);
  const from = jam.armId === undefined ? '' : ` from ${nameOf(scene, { kind: 'roads', id: jam.armId })}`;
  const words = `About ${formatWait(jam.seconds)} ${WAITS[waitsFor]} for drivers${from}.`;
  return (
    <div className="why-jam" role="group" aria-label="Jam">
      <strong className="truncated">{countOf(Math.max(1, Math.round(jam.heldUp)), 'vehicle')} held up</strong>
      {cure && (
        <Button
          tooltip={`${CURE_WORDS[cure].hint}, and compare the traffic before and after`}
          onClick={() => tryCure(cure, place)}
        >
          {CURE_WORDS[cure].title}
        </Button>
      )}
      <p title={words}>{words}</p>
    </div>
  );
}
