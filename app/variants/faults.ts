// Checks that every variant of a scene is a scene too.
import type { z } from 'zod';
import { brokenReferences, type Fault } from '../scene/integrity';
import { brokenCues } from '../scene/integrity-cues';
import type { Override, Scene } from '../scene/types';
import { ownerIn, slotKey, withOverrides } from './overrides';
import { schemaOf, tunableKeys } from './tunable';

type ValueCheck = (schema: z.ZodType, value: unknown) => Fault[];

export function* variantFaults(scene: Scene, checkValue: ValueCheck): Generator<Fault> {
  const textOf = (fault: Fault) => JSON.stringify(fault);
  let ofBase: Set<string> | undefined;
  for (const [index, { overrides }] of scene.variants.entries()) {
    const seen = new Set<string>();
    let faults = overrides.flatMap((override, entry) => {
      const isRepeated = seen.has(slotKey(override));
      seen.add(slotKey(override));
      const own = isRepeated ? at('key', 'this value is overridden twice') : faultsOf(scene, override, checkValue);
      return own.map(({ place, cause }) => ({ place: [entry, ...place], cause }));
    });
    if (faults.length === 0 && overrides.length > 0) {
      const known = (ofBase ??= new Set(danglers(scene).map(textOf)));
      faults = danglers(withOverrides(scene, overrides))
        .filter((fault) => !known.has(textOf(fault)))
        .map((fault) => placedIn(scene, overrides, fault));
    }
    for (const { place, cause } of faults) yield { place: ['variants', index, 'overrides', ...place], cause };
  }
}

const danglers = (scene: Scene): Fault[] => [...brokenReferences(scene), ...brokenCues(scene)];

const at = (key: string, cause: string): Fault[] => [{ place: [key], cause }];

function faultsOf(scene: Scene, override: Override, checkValue: ValueCheck): Fault[] {
  const { kind, id, key, value } = override;
  if ((kind === 'settings') !== (id === undefined)) return at('id', id ? 'the settings have no id' : 'missing');
  if (!ownerIn(scene, override)) return at('id', `none of the ${kind} has the id ${JSON.stringify(id)}`);
  const schema = schemaOf(kind, key);
  if (!schema)
    return at(
      'key',
      `a variant cannot set ${JSON.stringify(key)}; of ${kind} it can set ${tunableKeys(kind).join(', ')}`,
    );
  // A file may leave these out, but only because reading fills them in.
  const isAlwaysHeld = kind === 'vehicleTypes' || kind === 'roadTypes' || (kind === 'spawners' && key === 'speed');
  if (value === undefined && isAlwaysHeld) return at('value', 'missing');
  return checkValue(schema, value).map(({ place, cause }) => ({ place: ['value', ...place], cause }));
}

/** From its place in the overridden scene to the override that caused it. */
function placedIn(scene: Scene, overrides: Override[], { place: [list, index, key, ...rest], cause }: Fault): Fault {
  const entry = overrides.findIndex(
    (override) =>
      override.kind === list &&
      override.key === key &&
      ownerIn(scene, override) === (scene[list as keyof Scene] as object[])[index as number],
  );
  return { place: entry < 0 ? [] : [entry, 'value', ...rest], cause };
}
