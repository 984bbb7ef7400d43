import type { SignalSite } from '../../app/edits/signal-sites';
import { STAGES } from '../traffic/signal-report';
import { ARM_VERBS, phaseName, toggleArm } from './actions';
import { armLights } from './arm-lights';
import { PhaseCell } from './PhaseCell';

/** A thick bar where an arm goes, hatched where only some of its turns do, and a thin line where it waits. */
export function ArmRows({ site, chosen }: { site: SignalSite; chosen: number }) {
  return site.approaches.map(({ id, name }) => (
    <div key={id} className="arm-row">
      {site.signal.phases.map((phase, index) => {
        const lights = armLights(site, index, id);
        const state = lights.green;
        return (
          <PhaseCell
            key={index}
            phase={phase}
            isChosen={index === chosen}
            aria-label={`From the ${name} in ${phaseName(index)}`}
            aria-pressed={state === 'all' || (state === 'some' && 'mixed')}
            title={`Traffic from the ${name} ${ARM_VERBS[state]} in ${phaseName(index)}. Click to switch it.`}
            onClick={() => toggleArm([site], index, id)}
          >
            {STAGES.map((stage) => (
              <i key={stage} data-light={lights[stage]} style={{ flexGrow: phase[stage] * 10 }} />
            ))}
          </PhaseCell>
        );
      })}
    </div>
  ));
}
