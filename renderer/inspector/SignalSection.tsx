import { ChartNoAxesGantt, Plus, RotateCcw } from 'lucide-react';
import { updateRecords } from '../../app/edits/objects';
import type { SignalSite } from '../../app/edits/signal-sites';
import { junctionOf } from '../../app/network/layout';
import { controlOf } from '../../app/network/roads/control';
import { LIMITS } from '../../app/scene/limits';
import { cycleSeconds } from '../../app/signals/movements';
import { CommandButton } from '../commands/CommandButton';
import { edit } from '../document/document';
import { showPanel } from '../layout/dock';
import { optimiseSelectedCommand } from '../optimise/commands';
import { appendPhase } from '../signals/actions';
import { PresetSelect } from '../signals/PresetSelect';
import { planFields } from '../signals/signal-fields';
import { useSignalEditor } from '../signals/signal-state';
import { CycleBar } from '../traffic/CycleBar';
import { SignalState } from '../traffic/SignalState';
import { Button } from '../ui/Button';
import { formatNumber } from '../ui/format';
import { MIXED, shared } from './fields/field';
import { Fields } from './fields/Fields';
import { PhaseCard } from './PhaseCard';
import { Section } from './Section';
import './signal.css';

/** The signals of some crossings, or of some junctions. */
export function SignalSection({ sites }: { sites: SignalSite[] }) {
  const isEditorShown = useSignalEditor(({ isShown }) => isShown);
  const only = sites.length === 1 ? sites[0] : undefined;
  const cycle = shared(sites, ({ signal }) => formatNumber(cycleSeconds(signal), 1));
  const sharedPhases = sites.reduce<number>(
    (fewest, { signal }) => Math.min(fewest, signal.phases.length),
    LIMITS.phases,
  );
  const origin = sites.every(({ isGenerated }) => isGenerated) ? 'Generated · ' : '';
  const stored = sites.flatMap(({ ref, isGenerated }) => (ref.kind === 'nodes' && !isGenerated ? ref.id : []));
  const regenerate = () =>
    edit('Reset Signal', (scene) =>
      updateRecords(scene, 'nodes', stored, (node) => {
        delete node.signal;
        // An automatic junction may have had its signal only for the plan's sake.
        if (controlOf(node, junctionOf(scene, node.id)!.arms) !== 'signal') node.control = 'signal';
      }),
    );
  return (
    <Section title="Signal" aside={origin + (cycle === MIXED ? 'Cycles differ' : `${cycle} s cycle`)}>
      {only && (
        <div className="signal-now">
          <CycleBar id={only.ref.id} signal={only.signal} />
          <SignalState id={only.ref.id} />
        </div>
      )}
      {Array.from({ length: sharedPhases }, (_, index) => (
        <PhaseCard key={index} sites={sites} index={index} />
      ))}
      {sites.some(({ signal }) => signal.phases.length > sharedPhases) && (
        <p className="inspector-note">Some of these signals have more phases. Select them alone to edit those.</p>
      )}
      <Button
        className="add-phase"
        variant="quiet"
        icon={Plus}
        tooltip="Add a phase to the end of the cycle"
        disabled={sharedPhases >= LIMITS.phases}
        onClick={() => appendPhase(sites)}
      >
        Add Phase
      </Button>
      <Fields fields={planFields(sites)} />
      <div className="inspector-actions">
        <PresetSelect sites={sites} name="Preset" />
        {stored.length > 0 && (
          <Button
            icon={RotateCcw}
            tooltip="Go back to the generated plan, which follows the roads"
            aria-label="Reset Signal"
            onClick={regenerate}
          >
            Reset
          </Button>
        )}
        {only && !isEditorShown && (
          <Button
            icon={ChartNoAxesGantt}
            tooltip="Show the Signal panel, and each phase's movements on the road"
            onClick={() => showPanel('signal')}
          >
            Timeline
          </Button>
        )}
      </div>
      <div className="inspector-actions">
        <CommandButton
          command={optimiseSelectedCommand}
          text="Optimise"
          tooltip="Find the cycle, greens and offset that suit the traffic"
        />
      </div>
    </Section>
  );
}
