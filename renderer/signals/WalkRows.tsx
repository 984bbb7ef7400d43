import { Footprints } from 'lucide-react';
import type { SignalSite } from '../../app/edits/signal-sites';
import { phaseSeconds } from '../../app/signals/movements';
import { formatNumber } from '../ui/format';
import { phaseName, toggleCrosswalk } from './actions';
import { PhaseCell } from './PhaseCell';

export const WalkRowNames = ({ site }: { site: SignalSite }) =>
  site.crosswalks.map(({ id, name, letters }) => (
    <span key={id} className="walk-name" title={`People crossing the ${name} arm`}>
      <Footprints size={10} />
      {letters}
    </span>
  ));

/** A bar for as long as people may step out, and a dotted one while those on the crosswalk finish. */
export function WalkRows({ site, chosen }: { site: SignalSite; chosen: number }) {
  return site.crosswalks.map(({ id, name, seconds }) => (
    <div key={id} className="arm-row">
      {site.signal.phases.map((phase, index) => {
        const walk = site.signal.actuated && seconds[index] > 0 ? phase.green : seconds[index];
        const finishing = walk > 0 ? phase.green + phase.yellow - walk : 0;
        const verb = walk > 0 ? `step out for ${formatNumber(walk, 0)} s` : 'wait';
        return (
          <PhaseCell
            key={index}
            phase={phase}
            isChosen={index === chosen}
            aria-label={`Walk across the ${name} arm in ${phaseName(index)}`}
            aria-pressed={walk > 0}
            title={`People crossing the ${name} arm ${verb} in ${phaseName(index)}. Click to switch it.`}
            onClick={() => toggleCrosswalk(site, index, id)}
          >
            <i data-light="walk" style={{ flexGrow: walk * 10 }} />
            <i data-light="finishing" style={{ flexGrow: finishing * 10 }} />
            <i data-light="none" style={{ flexGrow: (phaseSeconds(phase) - walk - finishing) * 10 }} />
          </PhaseCell>
        );
      })}
    </div>
  ));
}
