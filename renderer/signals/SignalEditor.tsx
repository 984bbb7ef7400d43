import { ArrowLeft, ArrowRight, Plus, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { updateNode } from '../../app/edits/junctions';
import type { SignalSite } from '../../app/edits/signal-sites';
import { LIMITS } from '../../app/scene/limits';
import { armIdsOf } from '../../app/scene/lookup';
import { edit } from '../document/document';
import { usePanelScene } from '../document/panel-scene';
import { useSelection } from '../document/selection';
import { Fields } from '../inspector/fields/Fields';
import { TrafficLight } from '../tools/icons';
import { isCreateTool, useTool } from '../tools/tool-state';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { IconButton } from '../ui/IconButton';
import { whileSeen } from '../ui/while-seen';
import { appendPhase, deletePhase, phaseName, shiftPhase } from './actions';
import { PresetSelect } from './PresetSelect';
import { planFields } from './signal-fields';
import { chosenPhase, selectedSite, useSignalEditor } from './signal-state';
import { CycleTimeline } from './CycleTimeline';
import './signal-editor.css';

const reportVisibility = whileSeen((isShown) => useSignalEditor.setState({ isShown }));

export function SignalEditor() {
  const scene = usePanelScene();
  const selection = useSelection();
  const site = useMemo(() => selectedSite(scene, selection), [scene, selection]);
  const [only] = selection.objects.length === 1 ? selection.objects : [];
  const junctionId = only?.kind === 'nodes' && armIdsOf(scene, only.id).length > 1 ? only.id : undefined;
  return (
    <div ref={reportVisibility} className="signal-editor">
      {site ? <SiteEditor key={site.ref.id} site={site} /> : <NoSignal junctionId={junctionId} />}
    </div>
  );
}

function SiteEditor({ site }: { site: SignalSite }) {
  const chosen = useSignalEditor((state) => chosenPhase(site, state));
  const showsArrows = useTool(({ active }) => !isCreateTool(active));
  const count = site.signal.phases.length;
  return (
    <>
      <header>
        <Button
          variant="quiet"
          icon={Plus}
          tooltip="Add a phase to the end of the cycle"
          aria-label="Append a phase"
          disabled={count >= LIMITS.phases}
          onClick={() => appendPhase([site])}
        >
          Phase
        </Button>
        <IconButton
          icon={ArrowLeft}
          size={14}
          label={`Move ${phaseName(chosen)} earlier`}
          shortcut="Alt+ArrowLeft"
          disabled={chosen === 0}
          onClick={() => shiftPhase(site, chosen, -1)}
        />
        <IconButton
          icon={ArrowRight}
          size={14}
          label={`Move ${phaseName(chosen)} later`}
          shortcut="Alt+ArrowRight"
          disabled={chosen === count - 1}
          onClick={() => shiftPhase(site, chosen, 1)}
        />
        <IconButton
          icon={Trash2}
          size={13}
          label={`Delete ${phaseName(chosen)}`}
          shortcut="Delete"
          disabled={count === 1}
          onClick={() => deletePhase([site], chosen)}
        />
        <PresetSelect sites={[site]} name="Signal preset" />
        <p className="muted truncated">
          Drag an edge to retime. {showsArrows && <span>Zoom in and click an arrow to switch it.</span>}
        </p>
        <Fields
          fields={planFields([site]).map((field) => ({ ...field, fullLabel: `Signal ${field.label}` }))}
          inColumns
        />
      </header>
      <CycleTimeline site={site} chosen={chosen} />
    </>
  );
}

function NoSignal({ junctionId }: { junctionId: string | undefined }) {
  if (junctionId === undefined) {
    return (
      <EmptyState icon={TrafficLight} title="No signal selected">
        Select one crossing or junction to edit its phases.
      </EmptyState>
    );
  }
  const addSignal = () =>
    edit('Add Signal', (scene) => updateNode(scene, junctionId, (node) => (node.control = 'signal')));
  return (
    <EmptyState
      icon={TrafficLight}
      title="This junction has no signal"
      action={<Button onClick={addSignal}>Add a Signal</Button>}
    >
      It starts with a plan that suits its roads.
    </EmptyState>
  );
}
