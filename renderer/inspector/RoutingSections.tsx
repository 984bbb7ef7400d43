import isEqual from 'fast-deep-equal';
import { RotateCcw } from 'lucide-react';
import { LIMITS } from '../../app/scene/limits';
import { routing as routingSchema } from '../../app/scene/schema-routing';
import type { Routing, Scene } from '../../app/scene/types';
import { lookAheadTable, POINTS_PER_SECOND } from '../../app/signals/look-ahead';
import { edit } from '../document/document';
import { Button } from '../ui/Button';
import { describe, updateSettings } from './fields/describe';
import { Fields } from './fields/Fields';
import { LookAheadPlot } from './LookAheadPlot';
import { Section } from './Section';
import './routing.css';

const DEFAULTS = routingSchema.parse({});

const withRouting = (scene: Scene, routing: Routing): Scene => ({ ...scene, settings: { ...scene.settings, routing } });

export function RoutingSections({ routing }: { routing: Routing }) {
  const field = describe([routing], (scene, recipe) => updateSettings(scene, (draft) => recipe(draft.routing)));
  const cost = (key: keyof Routing, label: string, hint: string, unit = 'points') =>
    field.number(key, { label, hint, bounds: LIMITS.routeCost, unit, step: 5 });
  const coefficient = (key: keyof Routing, step: number, hint: string) =>
    field.number(key, { label: key, hint, bounds: LIMITS.signalCoefficient, step });
  const weight = (key: keyof Routing, label: string, hint: string) =>
    field.number(key, { label, hint, bounds: LIMITS.routeWeight, unit: '%', step: 5 });
  return (
    <>
      <Section title="Red lights ahead" aside={`${POINTS_PER_SECOND} points = 1 s of driving`}>
        <LookAheadPlot table={lookAheadTable(routing)} />
        <Fields
          inColumns
          fields={[
            coefficient('p0', 10, 'The points that the very next signal costs if it is red'),
            coefficient('p1', 5, 'Added for each signal further on. Below 0, a distant red matters less.'),
            coefficient('p2', 0.5, 'Bends the curve. Above 0, the fall levels off.'),
          ]}
        />
        <Fields
          fields={[
            field.number('maxSignals', {
              label: 'Look ahead',
              hint: 'How many signals along a route a driver looks at (maxSignals)',
              bounds: LIMITS.maxSignals,
              unit: 'signals',
              whole: true,
            }),
            weight(
              'roadSignals',
              'On roads',
              'How much of that cost counts on a road, where a red soon passes by itself',
            ),
            field.number('roadSignalSeconds', {
              label: 'Within',
              hint: 'On a road, a red that takes longer than this to reach costs nothing',
              bounds: LIMITS.redSeconds,
              unit: 's',
            }),
          ]}
        />
      </Section>
      <Section title="Costs" aside="On top of the driving time">
        <Fields
          fields={[
            weight(
              'congestion',
              'Congestion',
              'How much the delay measured on each road counts. At 0, drivers ignore jams.',
            ),
            cost('distance', 'Distance', 'Raise it, and drivers prefer short ways to fast ones', 'per 100 m'),
            cost('junction', 'Junction', 'For each junction passed. Raise it to keep traffic on through roads.'),
            cost('signal', 'Signal', 'For each signal passed, whatever it shows'),
            cost('turn', 'Turn', 'For each turn toward the kerb. Raise it for straighter routes.'),
            cost('turnAcross', 'Turn across', 'For each turn across oncoming traffic'),
            cost('laneChange', 'Lane change', 'For each change of lane that a route needs'),
          ]}
        />
      </Section>
      <Section title="Rerouting">
        <Fields
          fields={[
            cost('rerouteGain', 'Least gain', 'What another route must save before a driver changes to it'),
            field.number('rerouteShare', {
              label: 'Drivers',
              hint: 'The share of drivers who look for another way at a fork once theirs has got worse. If all do, they all swing at once.',
              bounds: { min: 0, max: 1 },
              unit: '%',
              step: 5,
            }),
          ]}
        />
        <div className="inspector-actions">
          <Button
            icon={RotateCcw}
            tooltip="Give every routing weight its default value"
            disabled={isEqual(routing, DEFAULTS)}
            onClick={() => edit('Reset Routing', (scene) => withRouting(scene, DEFAULTS))}
          >
            Reset to Defaults
          </Button>
        </div>
      </Section>
    </>
  );
}
