import { Trash2 } from 'lucide-react';
import { movementName, type NamedArm } from '../../app/edits/arms';
import type { SignalSite } from '../../app/edits/signal-sites';
import { armState } from '../../app/edits/signals';
import { ARM_VERBS, deletePhase, phaseName, toggleArm, toggleCrosswalk } from '../signals/actions';
import { stageFields } from '../signals/signal-fields';
import { choosePhase, chosenPhase, useSignalEditor } from '../signals/signal-state';
import { useSimulation } from '../simulation/client';
import { useSignalInterest } from '../simulation/interest';
import { signalReport } from '../traffic/signal-report';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { MIXED, shared } from './fields/field';
import { Fields } from './fields/Fields';

export function PhaseCard({ sites, index }: { sites: SignalSite[]; index: number }) {
  const name = phaseName(index);
  const [first] = sites;
  const phases = sites.map(({ signal }) => signal.phases[index]);
  useSignalInterest(first.ref.id);
  const stage = useSimulation(({ report }) => {
    const live = sites.length === 1 ? signalReport(report, first.ref.id) : undefined;
    return live?.phase === index ? live.stage : undefined;
  });
  const isChosen = useSignalEditor(
    (state) => state.isShown && sites.length === 1 && chosenPhase(first, state) === index,
  );
  // All crossings have the same arms, but no two junctions do.
  const arms = sites.length === 1 || first.ref.kind === 'crossings' ? first.approaches : [];
  const turns = sites.length === 1 ? phases[0].go.filter((entry) => typeof entry !== 'string') : [];

  const armButton = (arm: NamedArm) => {
    const state = shared(phases, (phase) => armState(phase, arm.id));
    return (
      <Button
        key={arm.id}
        className="arm"
        aria-label={`${name} ${arm.name} arm`}
        aria-pressed={state === 'all' || (state !== 'none' && 'mixed')}
        tooltip={`Traffic from the ${arm.name} arm ${ARM_VERBS[state === MIXED ? 'some' : state]} in this phase`}
        onClick={() => toggleArm(sites, index, arm.id)}
      >
        {arm.letters}
      </Button>
    );
  };

  return (
    <div
      className="phase"
      role="group"
      aria-label={name}
      data-stage={stage}
      data-chosen={isChosen}
      onFocus={() => choosePhase(index)}
      onPointerDown={() => choosePhase(index)}
    >
      <header>
        <h4>{name}</h4>
        <div className="phase-arms">{arms.map(armButton)}</div>
        <IconButton
          icon={Trash2}
          size={13}
          label={`Remove ${name}`}
          disabled={sites.every(({ signal }) => signal.phases.length === 1)}
          onClick={() => deletePhase(sites, index)}
        />
      </header>
      <Fields inColumns fields={stageFields(sites, index)} />
      {sites.length === 1 && first.crosswalks.length > 0 && (
        <header className="phase-walks">
          <span className="muted">Walk across</span>
          <div className="phase-arms">
            {first.crosswalks.map((arm) => (
              <Button
                key={arm.id}
                className="arm"
                aria-label={`${name} ${arm.name} crosswalk`}
                aria-pressed={arm.seconds[index] > 0}
                tooltip={`People ${arm.seconds[index] > 0 ? 'cross' : 'wait to cross'} the ${arm.name} arm in this phase`}
                onClick={() => toggleCrosswalk(first, index, arm.id)}
              >
                {arm.letters}
              </Button>
            ))}
          </div>
        </header>
      )}
      {turns.length > 0 && (
        <p className="inspector-note">Single turns: {turns.map((turn) => movementName(first.arms, turn)).join(', ')}</p>
      )}
    </div>
  );
}
