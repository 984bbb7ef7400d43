import { changeCue, enterTrigger } from '../../app/edits/cues';
import { assign } from '../../app/edits/objects';
import { ENTRANT_LISTS, type EnterTrigger } from '../../app/scene/cues';
import { LIMITS } from '../../app/scene/limits';
import type { Cue, Scene } from '../../app/scene/types';
import { describeParts } from '../inspector/fields/describe';
import { namesOf, type Field } from '../inspector/fields/field';
import { Fields } from '../inspector/fields/Fields';
import { Section } from '../inspector/Section';
import { PickButton } from './PickButton';

const USUAL_TIME = 30;

function kindField(scene: Scene, { id, when }: Cue): Field {
  const volume = scene.volumes.at(-1);
  const triggers: Record<string, Cue['when'] | undefined> = {
    name: { on: 'name' },
    time: { on: 'time', at: USUAL_TIME },
    enter: volume && enterTrigger(scene, volume.id),
  };
  return {
    label: 'Fires',
    hint: 'Whatever else fires it, a button or the game can too',
    control: {
      kind: 'choice',
      options: { name: 'By name', time: 'At a time', ...(volume && { enter: 'On entering a volume' }) },
    },
    values: [when.on],
    write: (start, on) => changeCue(start, id, (cue) => (cue.when = triggers[String(on)] ?? when)),
  };
}

function enterFields(scene: Scene, cue: Cue, when: EnterTrigger): Field[] {
  const field = describeParts('cues', [cue], (each) => each.when as EnterTrigger);
  const optional = (key: 'from' | 'type', label: string, hint: string, options: Field['control']): Field => ({
    label,
    hint,
    control: options,
    values: [when[key] ?? ''],
    write: (start, id) => field.update(start, (draft) => assign(draft, key, String(id) || undefined)),
  });
  const anyOr = (records: { id: string; name?: string }[]) =>
    ({ kind: 'choice', options: { '': 'Any', ...namesOf(records) } }) as const;
  const entrants = ENTRANT_LISTS[when.who].flatMap<{ id: string; name?: string }>((list) => scene[list]);
  return [
    {
      ...field.choice('volume', { label: 'Volume', hint: 'The box that it watches' }, namesOf(scene.volumes)),
      after: <PickButton slot="volume" label="Pick the Volume in the Scene" />,
    },
    {
      ...field.choice(
        'who',
        { label: 'Who', hint: 'Whose entry counts' },
        { player: 'The player', vehicle: 'A vehicle' },
      ),
      write: (start, who) =>
        field.update(start, (draft) => {
          draft.who = who as EnterTrigger['who'];
          delete draft.from;
          delete draft.type;
        }),
    },
    ...(when.who === 'vehicle'
      ? [
          optional('from', 'From', 'Only this hero, or the vehicles of this spawner', anyOr(entrants)),
          optional('type', 'Type', 'Only vehicles of this type', anyOr(scene.vehicleTypes)),
        ]
      : entrants.length > 1 || when.from
        ? [optional('from', 'Marker', 'Only this player marker', anyOr(entrants))]
        : []),
    field.flag('repeats', { label: 'Every time', hint: 'It fires at every entry, not only the first' }),
  ];
}

export function TriggerSection({ scene, cue }: { scene: Scene; cue: Cue }) {
  const { when } = cue;
  const fields = [kindField(scene, cue)];
  if (when.on === 'enter') fields.push(...enterFields(scene, cue, when));
  if (when.on === 'time') {
    const field = describeParts('cues', [cue], (each) => each.when as typeof when);
    fields.push(field.number('at', { label: 'Time', hint: 'Seconds after Play', bounds: LIMITS.cueTime, unit: 's' }));
  }
  return (
    <Section title="When">
      <Fields fields={fields} />
      {scene.volumes.length === 0 && (
        <p className="inspector-note">To fire it on entry, press Shift+T and drag out a volume.</p>
      )}
      {when.on === 'enter' && when.who === 'player' && scene.players.length === 0 && (
        <p className="inspector-note">To try it here, add a player marker from the Create menu.</p>
      )}
    </Section>
  );
}
