import { displayName } from '../scene/lookup';
import type { Scene } from '../scene/types';
import { valueIn } from '../variants/overrides';
import { baseOf, variantOf } from '../variants/views';
import type { Converter } from './converter';
import type { Export } from './schema';

type Leaf = Export['variants'][number]['overrides'][number]['values'][number];

const IN_METRES = /^(speed|speedLimit|maxSpeed|acceleration|length|ambientRadius|access\.topSpeed)(\.|$)/;

export function variantRecords(view: Scene, to: Converter): Pick<Export, 'variantId' | 'variantName' | 'variants'> {
  const [base, shown] = [baseOf(view), variantOf(view)];
  const leaves = (path: string, value: unknown): Leaf[] => {
    if (typeof value === 'string') return [{ path, type: 'text', number: 0, text: value }];
    if (typeof value === 'boolean') return [{ path, type: 'boolean', number: Number(value), text: '' }];
    if (typeof value === 'number')
      return [{ path, type: 'number', number: IN_METRES.test(path) ? to.length(value) : value, text: '' }];
    return Object.entries(value ?? {}).flatMap(([key, part]) => leaves(`${path}.${key}`, part));
  };
  return {
    variantId: shown?.id ?? '',
    variantName: shown ? displayName(shown) : '',
    variants: base.variants.map((variant) => ({
      id: variant.id,
      name: displayName(variant),
      overrides: variant.overrides.map((override) => ({
        kind: override.kind,
        targetId: override.id ?? '',
        key: override.key,
        values: leaves(override.key, override.value),
        baseValues: leaves(override.key, valueIn(base, override)),
      })),
    })),
  };
}
