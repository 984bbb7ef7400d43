// What an Inspector row shows and how it writes, said without any word of the library that draws it.
import type { ReactNode } from 'react';
import type { Bounds } from '../../../app/scene/limits';
import { displayName } from '../../../app/scene/lookup';
import type { Scene } from '../../../app/scene/types';

/** Shown where the selected objects disagree. */
export const MIXED = Symbol('mixed');

export type Value = number | boolean | string | undefined;
export type Shown = Value | typeof MIXED;

export interface NumberControl {
  kind: 'number';
  /** In the scene's units. */
  bounds: Bounds;
  /** "speed" is m/s in the scene and the designer's own unit on screen. "clock" is hours, shown as 07:45. */
  unit?: string;
  /** What an arrow key or a short drag adds, in the unit on screen. */
  step?: number;
  whole?: boolean;
  /** Makes the number optional: what it means when it is left empty. */
  whenEmpty?: string;
  /** Names each box, where a row has several. */
  parts?: readonly string[];
}

export interface ChoiceControl {
  kind: 'choice';
  /** Each value and its name. */
  options: Record<string, string>;
}

export interface Labels {
  label: string;
  /** The tooltip. */
  hint: string;
  /** The accessible name and undo label, where the label needs its surroundings to make sense. Unique in its panel. */
  fullLabel?: string;
}

export interface Field extends Labels {
  key?: string;
  control: NumberControl | ChoiceControl | { kind: 'toggle' };
  /** One for each box. */
  values: Shown[];
  write: (scene: Scene, value: Value, part: number) => Scene;
  /** Drawn after the control. */
  after?: ReactNode;
}

export const fullLabel = (field: Labels): string => field.fullLabel ?? field.label;

export function shared<Item, Read>(items: readonly Item[], read: (item: Item) => Read): Read | typeof MIXED {
  const first = read(items[0]);
  return items.every((item) => read(item) === first) ? first : MIXED;
}

/** A choice among records, by their ids. */
export const namesOf = (records: readonly { id: string; name?: string }[]): ChoiceControl['options'] =>
  Object.fromEntries(records.map((record) => [record.id, displayName(record)]));
