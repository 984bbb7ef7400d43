import { produce } from 'immer';
import { Workflow } from 'lucide-react';
import { setDrivingSide } from '../../app/edits/roads/reshape';
import { LIMITS } from '../../app/scene/limits';
import type { Scene, Settings } from '../../app/scene/types';
import { useDocument } from '../document/document';
import { ambientFields } from '../eye/ambient-fields';
import { SPEED_UNITS, usePreferences, type Preferences } from '../preferences/preferences';
import { Button } from '../ui/Button';
import { CreditSection } from './CreditSection';
import { describe, describeSettings } from './fields/describe';
import { Fields } from './fields/Fields';
import { InspectorHeader } from './InspectorHeader';
import { RoutingSections } from './RoutingSections';
import { Section } from './Section';
import { SETTINGS_TABS, useSettingsTab } from './settings-tab';
import { TownSections } from './TownSections';

const SEEDS = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };
const UNIT_NAMES = Object.fromEntries(Object.keys(SPEED_UNITS).map((unit) => [unit, unit]));

const TAB_HINTS = {
  General: 'How much traffic there is, and how it runs',
  Routing: 'What drivers weigh as they choose their way',
  Town: 'The citizens, and their clock',
};

export function SettingsInspector({ settings }: { settings: Settings }) {
  const shown = useSettingsTab(({ tab }) => tab);
  return (
    <>
      <InspectorHeader icon={Workflow} title="Traffic System" subtitle="Select an object to edit it" />
      <div className="segmented settings-tabs" role="group" aria-label="Settings shown">
        {SETTINGS_TABS.map((tab) => (
          <Button
            key={tab}
            tooltip={TAB_HINTS[tab]}
            aria-pressed={tab === shown}
            onClick={() => useSettingsTab.setState({ tab })}
          >
            {tab}
          </Button>
        ))}
      </div>
      {shown === 'General' && <GeneralSections settings={settings} />}
      {shown === 'Routing' && <RoutingSections routing={settings.routing} />}
      {shown === 'Town' && <TownSections />}
    </>
  );
}

function GeneralSections({ settings }: { settings: Settings }) {
  const field = describeSettings(settings);
  const hasPlayer = useDocument(({ scene }) => scene.players.length > 0);
  return (
    <>
      <Section title="Traffic">
        <Fields
          fields={[
            field.number('trafficScale', {
              label: 'Traffic scale',
              hint: 'Multiplies every spawn rate and the ambient vehicles',
              bounds: LIMITS.trafficScale,
              unit: '%',
              step: 5,
            }),
            ...ambientFields(settings),
            {
              ...field.choice(
                'drivingSide',
                {
                  label: 'Driving side',
                  hint: 'The side of the street that traffic keeps to. Roundabouts turn round with it.',
                },
                { right: 'Right', left: 'Left' },
              ),
              write: (scene, side) => setDrivingSide(scene, side as Settings['drivingSide']),
            },
          ]}
        />
        {settings.ambientRadius !== undefined && !hasPlayer && (
          <p className="inspector-note">
            Place a player with <kbd>Y</kbd>. Until then, ambient traffic is everywhere.
          </p>
        )}
      </Section>
      <Section title="Run">
        <Fields
          fields={[
            field.number('warmUp', {
              label: 'Warm-up',
              hint: 'Simulated unseen before Play begins, so that the streets start busy',
              bounds: LIMITS.warmUp,
              unit: 's',
              step: 5,
            }),
            field.number('seed', {
              label: 'Seed',
              hint: 'The same scene and seed always give the same traffic',
              bounds: SEEDS,
              whole: true,
            }),
          ]}
        />
      </Section>
      <CreditSection credit={settings.credit} />
      <PreferencesSection />
    </>
  );
}

function updatePreferences(scene: Scene, recipe: (draft: Preferences) => void): Scene {
  usePreferences.setState(produce(usePreferences.getState(), (draft) => void recipe(draft)));
  return scene;
}

function PreferencesSection() {
  const field = describe([usePreferences()], updatePreferences);
  return (
    <Section title="Preferences" aside="For every scene">
      <Fields
        fields={[
          field.choice('speedUnit', { label: 'Speed unit', hint: 'How speeds are shown and typed' }, UNIT_NAMES),
          field.number('snapMove', {
            label: 'Move snap',
            hint: 'The grid that a snapped move keeps to',
            bounds: { min: 0.01, max: 1000 },
            unit: 'm',
            step: 0.25,
          }),
          field.number('snapRotate', {
            label: 'Rotate snap',
            hint: 'The step of a snapped turn',
            bounds: { min: 0.1, max: 180 },
            unit: '°',
          }),
          field.number('snapScale', {
            label: 'Scale snap',
            hint: 'The step of a snapped change of scale',
            bounds: { min: 0.01, max: 1 },
            unit: '%',
          }),
        ]}
      />
    </Section>
  );
}
