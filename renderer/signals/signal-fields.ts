import type { SignalSite } from '../../app/edits/signal-sites';
import { setActuated, updateSignals } from '../../app/edits/signals';
import { LIMITS } from '../../app/scene/limits';
import { describe } from '../inspector/fields/describe';
import { shared, type Field } from '../inspector/fields/field';
import { STAGE_NAMES, STAGES } from '../traffic/signal-report';
import { phaseName } from './actions';

export const STAGE_STEPS = { green: 1, yellow: 0.5, allRed: 0.5 };
const STAGE_HINTS = {
  green: 'How long these arms may go',
  yellow: 'The warning before red',
  allRed: 'Every arm waits while the junction clears',
};

export function stageFields(sites: SignalSite[], index: number): Field[] {
  const field = describe(
    sites.map(({ signal }) => signal.phases[index]),
    (scene, recipe) => updateSignals(scene, sites, ({ phases }) => recipe(phases[index])),
  );
  return STAGES.map((stage) =>
    field.number(stage, {
      label: STAGE_NAMES[stage],
      fullLabel: `${phaseName(index)} ${STAGE_NAMES[stage]}`,
      hint: STAGE_HINTS[stage],
      bounds: LIMITS[stage],
      unit: 's',
      step: STAGE_STEPS[stage],
    }),
  );
}

export function planFields(sites: SignalSite[]): Field[] {
  const signals = sites.map(({ signal }) => signal);
  const field = describe(signals, (scene, recipe) => updateSignals(scene, sites, recipe));
  return [
    {
      label: 'Timing',
      hint: 'On demand, a green ends early and a phase is skipped when no one needs it. Each green is then the longest that it may run.',
      control: { kind: 'choice', options: { fixed: 'Fixed', actuated: 'On demand' } },
      values: [shared(signals, ({ actuated }) => (actuated ? 'actuated' : 'fixed'))],
      write: (scene, value) => field.update(scene, (signal) => setActuated(signal, value === 'actuated')),
    },
    field.number('offset', {
      label: 'Offset',
      hint: 'When the first phase turns green. Stagger it along a street for a green wave.',
      bounds: LIMITS.offset,
      unit: 's',
    }),
  ];
}
