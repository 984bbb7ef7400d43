import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import { actionOn, moveAction, putAction, removeAction, targetsFor, verbsFor, type Verb } from '../../app/edits/cues';
import { assign } from '../../app/edits/objects';
import { signalSite } from '../../app/edits/signal-sites';
import { targetOf } from '../../app/scene/cues';
import { LIMITS } from '../../app/scene/limits';
import type { Cue, CueAction, ObjectRef, Scene } from '../../app/scene/types';
import { edit } from '../document/document';
import { nameOf } from '../hierarchy/kinds';
import { Choice } from '../inspector/fields/controls';
import { describeParts } from '../inspector/fields/describe';
import type { Field } from '../inspector/fields/field';
import { Fields } from '../inspector/fields/Fields';
import { phaseName } from '../signals/actions';
import { IconButton } from '../ui/IconButton';
import { PickButton } from './PickButton';
import { verbName } from './words';

interface CardProps {
  scene: Scene;
  cue: Cue;
  index: number;
}

function detailFields({ scene, cue, index }: CardProps, target: ObjectRef): Field[] {
  const action = cue.actions[index];
  const labels = (label: string, hint: string) => ({ label, hint, fullLabel: `Action ${index + 1} ${label}` });
  const describe = <Action extends CueAction>(_: Action) =>
    describeParts('cues', [cue], ({ actions }) => actions[index] as Action);
  const delay = describe(action).number('after', {
    ...labels('After', 'Seconds after the cue fires'),
    bounds: LIMITS.cueTime,
    unit: 's',
    whenEmpty: 'At once',
  });
  if (action.do === 'rate') {
    const options = { bounds: LIMITS.rateScale, unit: '×', step: 0.1 };
    return [describe(action).number('scale', { ...labels('To', 'Times its own rate'), ...options }), delay];
  }
  if (action.do !== 'force') return [delay];
  const phases = signalSite(scene, target)?.signal.phases ?? [];
  const options: Record<string, string> = {
    ...Object.fromEntries(phases.map((_, phase) => [phase, phaseName(phase)])),
    red: 'All red',
  };
  if (action.phase !== undefined) options[action.phase] ??= `${phaseName(action.phase)} (missing)`;
  const held: Field = {
    ...labels('To', 'What the signal holds until a cue releases it'),
    control: { kind: 'choice', options },
    values: [String(action.phase ?? 'red')],
    write: (start, phase) =>
      describe(action).update(start, (draft) => assign(draft, 'phase', phase === 'red' ? undefined : Number(phase))),
  };
  return [held, delay];
}

export function ActionCard(props: CardProps) {
  const { scene, cue, index } = props;
  const action = cue.actions[index];
  const target = targetOf(scene, action);
  if (!target) return null;
  const name = `Action ${index + 1}`;
  const verbs = [...new Set([...verbsFor(scene, target), action.do])];
  const put = (next: CueAction) => edit('Change Action', (start) => putAction(start, cue.id, next, index));
  const move = (by: number) => edit('Reorder Actions', (start) => moveAction(start, cue.id, index, index + by));
  return (
    <div className="cue-action" role="group" aria-label={name}>
      <div className="field-control">
        <Choice
          id={`${name} verb`}
          name={name}
          value={action.do}
          options={Object.fromEntries(verbs.map((verb) => [verb, verbName(verb, target)]))}
          onChange={(verb) =>
            put({ ...actionOn(verb as Verb, target.id), ...(action.after && { after: action.after }) })
          }
        />
        <IconButton
          icon={ArrowUp}
          size={13}
          label={`Move ${name} Up`}
          disabled={index === 0}
          onClick={() => move(-1)}
        />
        <IconButton
          icon={ArrowDown}
          size={13}
          label={`Move ${name} Down`}
          disabled={index === cue.actions.length - 1}
          onClick={() => move(1)}
        />
        <IconButton
          icon={Trash2}
          size={13}
          label={`Remove ${name}`}
          onClick={() => edit('Remove Action', (start) => removeAction(start, cue.id, index))}
        />
      </div>
      <div className="field-control">
        <Choice
          id={`${name} target`}
          name={`${name} Target`}
          value={target.id}
          options={Object.fromEntries(
            [...targetsFor(scene, action.do), target].map((ref) => [ref.id, nameOf(scene, ref)]),
          )}
          onChange={(id) => put({ ...action, target: String(id) })}
        />
        <PickButton slot={index} label={`Pick the Target of ${name} in the Scene`} />
      </div>
      <Fields key={action.do} fields={detailFields(props, target)} />
    </div>
  );
}
