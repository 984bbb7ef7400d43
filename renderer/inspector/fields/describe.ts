// Builds field descriptions for one or many objects. Each writes its own property and nothing else.
import { produce } from 'immer';
import { assign, updateRecords, type RecordOf } from '../../../app/edits/objects';
import { LIMITS } from '../../../app/scene/limits';
import type { Point, Scene, SceneList, Settings } from '../../../app/scene/types';
import { shared, type Field, type Labels, type NumberControl, type Value } from './field';

/** Applies an immer recipe to every object that is being inspected. */
export type Update<Item> = (scene: Scene, recipe: (draft: Item) => void) => Scene;

type KeyOf<Item, Held> = { [Key in keyof Item]-?: Item[Key] extends Held ? Key : never }[keyof Item];
type NumberOptions = Labels & Omit<NumberControl, 'kind'>;
type Range = { min: number; max: number };

const AXES = ['x', 'y', 'z'] as const;

export function describe<Item>(items: readonly Item[], update: Update<Item>) {
  const field = <Written extends Value>(
    { label, hint, fullLabel }: Labels,
    control: Field['control'],
    reads: ((item: Item) => Value)[],
    set: (draft: Item, value: Written, part: number) => void,
  ): Field => ({
    label,
    hint,
    fullLabel,
    control,
    values: reads.map((read) => shared(items, read)),
    write: (scene, value, part) => update(scene, (draft) => set(draft, value as Written, part)),
  });
  const property = (key: keyof Item, labels: Labels, control: Field['control']) =>
    field(labels, control, [(item) => item[key] as Value], (draft, value) => assign(draft, key, value as never));

  return {
    update,
    number: (key: KeyOf<Item, number | undefined>, options: NumberOptions) =>
      property(key, options, { kind: 'number', ...options }),

    toggle: (key: KeyOf<Item, boolean>, labels: Labels) => property(key, labels, { kind: 'toggle' }),

    /** A toggle that is left out of the scene while it is off. */
    flag: (key: KeyOf<Item, boolean | undefined>, labels: Labels) =>
      field(labels, { kind: 'toggle' }, [(item) => Boolean(item[key])], (draft, on) =>
        assign(draft, key, (on || undefined) as never),
      ),

    choice: (key: KeyOf<Item, string>, labels: Labels, options: Record<string, string>) =>
      property(key, labels, { kind: 'choice', options }),

    /** A number that is more than a plain property. */
    derived: (
      options: NumberOptions,
      read: (item: Item) => number | undefined,
      set: (draft: Item, value: number) => void,
    ) => field(options, { kind: 'number', ...options }, [read], set),

    /** Either end pushes the other along, so that min never exceeds max. */
    range: (rangeOf: (item: Item) => Range, options: NumberOptions) =>
      field<number>(
        options,
        { kind: 'number', parts: ['Min', 'Max'], ...options },
        [(item) => rangeOf(item).min, (item) => rangeOf(item).max],
        (draft, value, part) => {
          const range = rangeOf(draft);
          range.min = part === 0 ? value : Math.min(range.min, value);
          range.max = part === 1 ? value : Math.max(range.max, value);
        },
      ),

    position: (pointOf: (item: Item) => Point) =>
      field<number>(
        { label: 'Position (m)', fullLabel: 'Position', hint: 'Metres. X is east, Y is up and Z is south.' },
        { kind: 'number', bounds: LIMITS.coordinate, step: 0.5, parts: ['X', 'Y', 'Z'] },
        AXES.map((axis) => (item) => pointOf(item)[axis]),
        (draft, value, part) => (pointOf(draft)[AXES[part]] = value),
      ),
  };
}

export function describeRecords<List extends SceneList>(list: List, records: readonly RecordOf<List>[]) {
  const ids = records.map(({ id }) => id);
  return describe(records, (scene, recipe) => updateRecords(scene, list, ids, recipe));
}

export const updateSettings: Update<Settings> = (scene, recipe) => ({
  ...scene,
  settings: produce(scene.settings, (draft) => void recipe(draft)),
});

export const describeSettings = (settings: Settings) => describe([settings], updateSettings);

/** Describes one part of each record, such as its signal. */
export function describeParts<List extends SceneList, Part>(
  list: List,
  records: readonly RecordOf<List>[],
  partOf: (record: RecordOf<List>) => Part,
) {
  const { update } = describeRecords(list, records);
  return describe(records.map(partOf), (scene, recipe) => update(scene, (draft) => recipe(partOf(draft))));
}

export const HEADING = {
  label: 'Heading',
  hint: 'The turn about the vertical, anticlockwise from above',
  bounds: { min: -360, max: 360 },
  unit: '°',
} satisfies NumberOptions;
