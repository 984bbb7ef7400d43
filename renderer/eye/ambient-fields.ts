import { assign } from '../../app/edits/objects';
import { LIMITS } from '../../app/scene/limits';
import type { Settings } from '../../app/scene/types';
import { USUAL_AMBIENT_RADIUS } from '../../app/sight/ambient-range';
import { describeSettings } from '../inspector/fields/describe';
import type { Field } from '../inspector/fields/field';

/** How many ambient vehicles there are, and where. The scene's Inspector and a player's both show these. */
export function ambientFields(settings: Settings): Field[] {
  const field = describeSettings(settings);
  const isNearby = settings.ambientRadius !== undefined;
  const count = field.number('ambientVehicles', {
    label: 'Ambient',
    hint: 'Vehicles kept on random trips, besides those from spawners',
    bounds: LIMITS.ambientVehicles,
    unit: 'vehicles',
    whole: true,
  });
  const where: Field = {
    label: 'Kept',
    fullLabel: 'Ambient kept',
    hint: 'All over the network, or only round the players and coming and going out of their sight',
    control: { kind: 'choice', options: { everywhere: 'Everywhere', nearby: 'Round the player' } },
    values: [isNearby ? 'nearby' : 'everywhere'],
    write: (scene, value) =>
      field.update(scene, (draft) =>
        assign(draft, 'ambientRadius', value === 'nearby' ? (draft.ambientRadius ?? USUAL_AMBIENT_RADIUS) : undefined),
      ),
  };
  const radius = field.number('ambientRadius', {
    label: 'Radius',
    fullLabel: 'Ambient radius',
    hint: 'Ambient vehicles stay this near. In its outer fifth they come and go even in the open.',
    bounds: LIMITS.ambientRadius,
    unit: 'm',
    step: 10,
  });
  return isNearby ? [count, where, radius] : [count, where];
}
