import { useState } from 'react';
import { diagnose, type CURES, type Diagnosis } from '../../app/edits/cures';
import type { ObjectRef } from '../../app/scene/types';
import { useDocument } from '../document/document';
import { nameOf } from '../hierarchy/kinds';
import { Button } from '../ui/Button';
import { countOf, formatWait } from '../ui/format';
import { useJams } from './jams';
import { tryCure } from './try-cure';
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

/** The jam at a junction or a crossing, and what to try. Once shown it keeps its room, so the fields below stay put. */
export function JamSection({ place }: { place: ObjectRef }) {
  const scene = useDocument((document) => document.scene);
  const jams = useJams();
  const jam = jams?.find((each) => each.place.id === place.id);
  const [jammedId, setJammedId] = useState<string>();
  if (jam && jammedId !== place.id) setJammedId(place.id);
  if (!jam)
    return jammedId === place.id && <p className="why-jam muted">{jams && 'No longer among the worst jams.'}</p>;
  const { waitsFor, cure } = diagnose(scene, place, jam.armId);
  const from = jam.armId === undefined ? '' : ` from ${nameOf(scene, { kind: 'roads', id: jam.armId })}`;
  const words = `About ${formatWait(jam.seconds)} ${WAITS[waitsFor]} for drivers${from}.`;
  return (
    <div className="why-jam" role="group" aria-label="Jam">
      <strong className="truncated">{countOf(Math.max(1, Math.round(jam.heldUp)), 'vehicle')} held up</strong>
      {cure && (
        <Button
          tooltip={`${CURE_WORDS[cure].hint}, and compare the traffic before and after`}
          onClick={() => tryCure(CURE_WORDS[cure].title, cure, place)}
        >
          {CURE_WORDS[cure].title}
        </Button>
      )}
      <p title={words}>{words}</p>
    </div>
  );
}
