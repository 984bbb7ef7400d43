import type { CSSProperties } from 'react';
import type { SignalSite } from '../../app/edits/signal-sites';
import { armState } from '../../app/edits/signals';
import type { Phase } from '../../app/scene/types';
import { goesInPhase } from '../../app/signals/movements';
import { phaseSeconds, STAGES } from '../traffic/signal-report';
import { ARM_VERBS, phaseName, toggleArm } from './actions';

/** A thick bar where an arm goes, hatched where only some of its turns do, and a thin line where it waits. */
export function ArmRows({ site, chosen }: { site: SignalSite; chosen: number }) {
  const { phases } = site.signal;
  // What the next phase also lets go is not stopped in between.
  const staysGreen = (arm: string, phase: Phase, next: Phase) =>
    phase !== next && site.arms.some((to) => goesInPhase(phase, arm, to.id) && goesInPhase(next, arm, to.id));
  return site.approaches.map(({ id, name }) => (
    <div key={id} className="arm-row">
      {phases.map((phase, index) => {
        const next = phases[(index + 1) % phases.length];
        const state = armState(phase, id);
        const between = staysGreen(id, phase, next) && (state === 'all' ? armState(next, id) : 'some');
        const lights = {
          green: state,
          yellow: between || (state === 'none' ? 'none' : 'yellow'),
          allRed: between || 'none',
        };
        return (
          <button
            key={index}
            style={{ '--seconds': phaseSeconds(phase) } as CSSProperties}
            data-chosen={index === chosen}
            aria-label={`From the ${name} in ${phaseName(index)}`}
            aria-pressed={state === 'all' || (state === 'some' && 'mixed')}
            title={`Traffic from the ${name} ${ARM_VERBS[state]} in ${phaseName(index)}. Click to switch it.`}
            onClick={() => toggleArm([site], index, id)}
            // Delete here must not take the junction that is being edited.
            onKeyDown={(event) => ['Delete', 'Backspace'].includes(event.key) && event.preventDefault()}
          >
            {STAGES.map((stage) => (
              <i key={stage} data-light={lights[stage]} style={{ flexGrow: phase[stage] * 10 }} />
            ))}
          </button>
        );
      })}
    </div>
  ));
}
