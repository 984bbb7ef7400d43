import { Users } from 'lucide-react';
import { LIMITS } from '../../app/scene/limits';
import { roomIn } from '../../app/scene/places';
import { USES } from '../../app/scene/schema-buildings';
import type { Scene } from '../../app/scene/types';
import { CommandButton } from '../commands/CommandButton';
import { edit, useDocument } from '../document/document';
import { placeToolCommand } from '../tools/place/commands';
import { USE_WORDS } from '../tools/place/options';
import { TownNow } from '../town/TownNow';
import { Button } from '../ui/Button';
import { Figure } from '../ui/Figure';
import { countOf } from '../ui/format';
import { describe, updateSettings, type Update } from './fields/describe';
import { Fields } from './fields/Fields';
import { Section } from './Section';

const updateCity: Update<Scene['settings']['city']> = (scene, recipe) =>
  updateSettings(scene, ({ city }) => recipe(city));

export function TownSections() {
  const scene = useDocument((document) => document.scene);
  const { city } = scene.settings;
  const field = describe([city], updateCity);
  const room = Math.min(roomIn(scene, 'home'), LIMITS.citizens.max);
  const fill = () => edit('Fill the Homes', (now) => updateCity(now, (draft) => (draft.citizens = room)));
  return (
    <>
      <TownNow />
      <Section title="Citizens">
        {room === 0 && (
          <p className="inspector-note">
            Citizens live in homes, and travel by themselves to work, shops and leisure. Build some homes to begin.
          </p>
        )}
        <Fields
          fields={[
            field.number('citizens', {
              label: 'Citizens',
              hint: 'How many live here, as far as the homes hold them',
              bounds: LIMITS.citizens,
              whole: true,
              step: 10,
            }),
            field.number('carOwnership', {
              label: 'Own a car',
              hint: 'The rest walk or take transit',
              bounds: { min: 0, max: 1 },
              unit: '%',
              step: 5,
            }),
          ]}
        />
        {room !== city.citizens && room > 0 && (
          <div className="inspector-actions">
            <Button icon={Users} tooltip="Have as many citizens as the homes hold" onClick={fill}>
              Fill the homes: {countOf(room, 'citizen')}
            </Button>
          </div>
        )}
      </Section>
      <Section title="Clock">
        <Fields
          fields={[
            field.number('startHour', {
              label: 'Time of day',
              hint: 'When Play starts. The rush hours are around 08:00 and 17:00. Setting it during Play puts everyone where they would be then.',
              bounds: { min: 0, max: 24 },
              unit: 'clock',
              step: 0.25,
            }),
            field.number('clockRate', {
              label: 'Clock rate',
              hint: "Seconds on the town's clock for each second of traffic. A faster day sends more people out at once.",
              bounds: LIMITS.clockRate,
              unit: '×',
              step: 0.5,
            }),
          ]}
        />
      </Section>
      <Section title="On the streets at once">
        <Fields
          fields={[
            field.number('maxCars', {
              label: 'Most cars',
              hint: 'Beyond this, citizens make their trips unseen',
              bounds: LIMITS.onStreets,
              whole: true,
              step: 50,
            }),
            field.number('maxWalkers', {
              label: 'Most walkers',
              hint: 'On foot or by transit. Beyond this, citizens make their trips unseen.',
              bounds: LIMITS.onStreets,
              whole: true,
              step: 50,
            }),
          ]}
        />
      </Section>
      <Section title="Room in places">
        <div className="figures">
          {USES.map((use) => {
            const { name, noun, holds } = USE_WORDS[use];
            return (
              <Figure key={use} label={name} hint={`The ${holds}s that all ${noun}s hold`} value={roomIn(scene, use)} />
            );
          })}
        </div>
        <div className="inspector-actions">
          <CommandButton command={placeToolCommand} text="Build places" />
        </div>
      </Section>
    </>
  );
}
