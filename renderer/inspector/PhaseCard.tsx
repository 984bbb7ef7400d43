import { Trash2 } from 'lucide-react';
import { armState, removePhase, setArmGoes } from '../../app/edits/signals';
import { LIMITS } from '../../app/scene/limits';
import { ARMS } from '../../app/scene/schema';
import type { Arm, Crossing } from '../../app/scene/types';
import { edit } from '../document/document';
import { useSimulation } from '../simulation/client';
import { signalReport } from '../traffic/signal-report';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { describeParts } from './fields/describe';
import { shared } from './fields/field';
import { Fields } from './fields/Fields';

export function PhaseCard({ crossings, index }: { crossings: Crossing[]; index: number }) {
  const name = `Phase ${index + 1}`;
  const phases = crossings.map(({ signal }) => signal.phases[index]);
  const field = describeParts('crossings', crossings, ({ signal }) => signal.phases[index]);
  const signals = describeParts('crossings', crossings, ({ signal }) => signal);
  const stage = useSimulation(({ report }) => {
    const live = crossings.length === 1 ? signalReport(report, crossings[0].id) : undefined;
    return live?.phase === index ? live.stage : undefined;
  });
  const seconds = (key: 'green' | 'yellow' | 'allRed', label: string, step: number, hint: string) =>
    field.number(key, { label, fullLabel: `${name} ${label}`, hint, bounds: LIMITS[key], unit: 's', step });
  const turns = crossings.length === 1 ? phases[0].go.filter((entry) => typeof entry !== 'string') : [];

  const armButton = (arm: Arm) => {
    const state = shared(phases, (phase) => armState(phase, arm));
    const toggle = () => edit(`Change ${name} Arms`, (scene) => field.update(scene, (phase) => setArmGoes(phase, arm, state !== 'all')));
    return (
      <Button
        key={arm}
        className="arm"
        aria-label={`${name} ${arm} arm`}
        aria-pressed={state === 'all' || (state !== 'none' && 'mixed')}
        tooltip={`Traffic from the ${arm} arm ${state === 'all' ? 'goes' : state === 'none' ? 'waits' : 'partly goes'} in this phase`}
        onClick={toggle}
      >
        {arm[0].toUpperCase()}
      </Button>
    );
  };

  return (
    <div className="phase" role="group" aria-label={name} data-stage={stage}>
      <header>
        <h4>{name}</h4>
        {ARMS.map(armButton)}
        <IconButton
          icon={Trash2}
          size={13}
          label={`Remove ${name}`}
          disabled={crossings.every(({ signal }) => signal.phases.length === 1)}
          onClick={() => edit('Remove Phase', (scene) => signals.update(scene, (signal) => removePhase(signal, index)))}
        />
      </header>
      <Fields
        inColumns
        fields={[
          seconds('green', 'Green', 1, 'How long these arms may go'),
          seconds('yellow', 'Yellow', 0.5, 'The warning before red'),
          seconds('allRed', 'All-red', 0.5, 'Every arm waits while the crossing clears'),
        ]}
      />
      {turns.length > 0 && <p className="inspector-note">Single turns: {turns.map(({ from, to }) => `${from} to ${to}`).join(', ')}</p>}
    </div>
  );
}
