import { Plus } from 'lucide-react';
import { addPhase, MAX_PHASES } from '../../app/edits/signals';
import { LIMITS } from '../../app/scene/limits';
import type { Crossing } from '../../app/scene/types';
import { cycleSeconds } from '../../app/signals/movements';
import { edit } from '../document/document';
import { CycleBar } from '../traffic/CycleBar';
import { SignalState } from '../traffic/SignalState';
import { Button } from '../ui/Button';
import { formatNumber } from '../ui/format';
import { describeParts, describeRecords, HEADING } from './fields/describe';
import { MIXED, shared } from './fields/field';
import { Fields } from './fields/Fields';
import { PhaseCard } from './PhaseCard';
import { Section } from './Section';
import './signal.css';

export function CrossingInspector({ crossings }: { crossings: Crossing[] }) {
  const field = describeRecords('crossings', crossings);
  const signal = describeParts('crossings', crossings, (crossing) => crossing.signal);
  const cycle = shared(crossings, (crossing) => formatNumber(cycleSeconds(crossing.signal), 1));
  const sharedPhases = crossings.reduce((fewest, crossing) => Math.min(fewest, crossing.signal.phases.length), MAX_PHASES);
  return (
    <>
      <Section title="Signal" aside={cycle === MIXED ? 'Cycles differ' : `${cycle} s cycle`}>
        {crossings.length === 1 && (
          <div className="signal-now">
            <CycleBar crossing={crossings[0]} />
            <SignalState crossing={crossings[0]} />
          </div>
        )}
        {Array.from({ length: sharedPhases }, (_, index) => (
          <PhaseCard key={index} crossings={crossings} index={index} />
        ))}
        {crossings.some((crossing) => crossing.signal.phases.length > sharedPhases) && (
          <p className="inspector-note">Some of these crossings have more phases. Select them alone to edit those.</p>
        )}
        <Button
          className="add-phase"
          variant="quiet"
          icon={Plus}
          tooltip="Add a phase to the end of the cycle"
          disabled={sharedPhases >= MAX_PHASES}
          onClick={() => edit('Add Phase', (scene) => signal.update(scene, addPhase))}
        >
          Add Phase
        </Button>
        <Fields fields={[signal.number('offset', { label: 'Offset', hint: 'When the first phase turns green. Stagger it along a street for a green wave.', bounds: LIMITS.offset, unit: 's' })]} />
      </Section>
      <Section title="Placement">
        <Fields
          fields={[
            field.position(({ position }) => position),
            field.number('heading', HEADING),
            field.number('size', { label: 'Size', hint: 'The side of the square whose edges are the stop lines', bounds: LIMITS.crossingSize, unit: 'm', step: 0.5 }),
          ]}
        />
      </Section>
    </>
  );
}
