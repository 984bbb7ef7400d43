import { Zap } from 'lucide-react';
import { involve, targetsFor } from '../../app/edits/cues';
import { LIMITS } from '../../app/scene/limits';
import { displayName, refKey } from '../../app/scene/lookup';
import type { Cue, Scene } from '../../app/scene/types';
import { edit } from '../document/document';
import { nameOf } from '../hierarchy/kinds';
import { Section } from '../inspector/Section';
import { fireCue, useIsRunning, useSimulation } from '../simulation/client';
import { Button } from '../ui/Button';
import { formatClock } from '../ui/format';
import { ActionCard } from './ActionCard';
import { PickButton } from './PickButton';
import { TriggerSection } from './TriggerSection';
import { cueSentence } from './words';

export function CueInspector({ scene, cues }: { scene: Scene; cues: Cue[] }) {
  if (cues.length > 1) {
    return cues.map((cue) => (
      <Section key={cue.id} title={displayName(cue)}>
        <Summary scene={scene} cue={cue} />
      </Section>
    ));
  }
  return cues.map((cue) => (
    <div key={cue.id}>
      <div className="inspector-section">
        <Summary scene={scene} cue={cue} />
      </div>
      <TriggerSection scene={scene} cue={cue} />
      <Section title="Then">
        {cue.actions.map((_, index) => (
          <ActionCard key={index} scene={scene} cue={cue} index={index} />
        ))}
        {cue.actions.length < LIMITS.cueActions && <AddAction scene={scene} cue={cue} />}
      </Section>
    </div>
  ));
}

function Summary({ scene, cue }: { scene: Scene; cue: Cue }) {
  const firedAt = useSimulation(({ report }) => report?.cues?.firedAt.get(cue.id));
  const isStopped = !useIsRunning();
  return (
    <>
      <p className="cue-sentence">{cueSentence(scene, cue)}</p>
      <div className="field-control">
        <Button icon={Zap} tooltip={isStopped ? 'Play, and fire it' : 'Fire it now'} onClick={() => fireCue(cue.id)}>
          Fire
        </Button>
        <output className="cue-fired">
          {firedAt === undefined ? !isStopped && 'Not fired yet' : `Fired at ${formatClock(firedAt)}`}
        </output>
      </div>
    </>
  );
}

function AddAction({ scene, cue }: { scene: Scene; cue: Cue }) {
  const groups = Object.entries({
    'Close or reopen': targetsFor(scene, 'close'),
    'Send a hero': targetsFor(scene, 'spawn').filter(({ kind }) => kind === 'heroes'),
    'Spawn one, start, stop or set the rate': targetsFor(scene, 'start'),
    'Force or release a signal': targetsFor(scene, 'force'),
  }).filter(([, refs]) => refs.length > 0);
  if (groups.length === 0)
    return (
      <p className="inspector-note">A cue works closures, heroes, spawners and signals. Add one of those first.</p>
    );
  function add(key: string): void {
    const ref = groups.flatMap(([, refs]) => refs).find((each) => refKey(each) === key)!;
    edit('Add Action', (start) => involve(start, cue.id, ref));
  }
  return (
    <div className="field-control">
      <select
        className="select add-select"
        aria-label="Add an action"
        value=""
        onChange={({ target }) => add(target.value)}
      >
        <option value="" hidden>
          Add an action…
        </option>
        {groups.map(([label, refs]) => (
          <optgroup key={label} label={label}>
            {refs.map((ref) => (
              <option key={ref.id} value={refKey(ref)}>
                {nameOf(scene, ref)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <PickButton slot="new" label="Pick a Target in the Scene" />
    </div>
  );
}
