import { assign } from '../../app/edits/objects';
import { FIELDS_OF_VIEW } from '../../app/scene/schema-cast';
import type { Bookmark, Player } from '../../app/scene/types';
import { SIGHT_RANGE } from '../../app/sight/viewers';
import { CommandButton } from '../commands/CommandButton';
import { useDocument } from '../document/document';
import { describeRecords, HEADING } from '../inspector/fields/describe';
import { shared, type Field } from '../inspector/fields/field';
import { Fields } from '../inspector/fields/Fields';
import { Section } from '../inspector/Section';
import { ambientFields } from './ambient-fields';
import { goToBookmarkCommand, playerEyeCommand, updateBookmarkCommand } from './commands';

export function PlayerInspector({ players }: { players: Player[] }) {
  const field = describeRecords('players', players);
  const settings = useDocument(({ scene }) => scene.settings);
  const body: Field = {
    label: 'Travels',
    hint: 'Sets the room that it takes on the road, and the height of its eye',
    control: { kind: 'choice', options: { foot: 'On foot', car: 'In a car' } },
    values: [shared(players, ({ inCar }) => (inCar ? 'car' : 'foot'))],
    write: (scene, value) => field.update(scene, (draft) => assign(draft, 'inCar', value === 'car' || undefined)),
  };
  return (
    <>
      <Section title="Transform">
        <Fields fields={[field.position(({ position }) => position), field.number('heading', HEADING)]} />
      </Section>
      <Section title="Player">
        <Fields fields={[body]} />
        <div className="inspector-actions">
          <CommandButton command={playerEyeCommand} text="Look from Here" tooltip="See the level at eye height" />
        </div>
        <p className="inspector-note">
          Drag it during Play, and traffic brakes for it. Problems warns of vehicles that appear or vanish in its sight,
          within {SIGHT_RANGE} m.
        </p>
      </Section>
      <Section title="Traffic" aside="For the whole scene">
        <Fields fields={ambientFields(settings)} />
      </Section>
    </>
  );
}

export function BookmarkInspector({ bookmarks }: { bookmarks: Bookmark[] }) {
  const field = describeRecords('bookmarks', bookmarks);
  return (
    <>
      <Section title="Transform">
        <Fields
          fields={[
            field.position(({ position }) => position),
            field.number('heading', HEADING),
            field.number('pitch', {
              label: 'Pitch',
              hint: 'How far below level it looks',
              bounds: { min: -90, max: 90 },
              unit: '°',
            }),
          ]}
        />
      </Section>
      <Section title="Camera">
        <Fields
          fields={[
            field.number('fieldOfView', {
              label: 'Field of view',
              hint: 'From the bottom of the picture to its top',
              bounds: FIELDS_OF_VIEW,
              unit: '°',
            }),
          ]}
        />
        <div className="inspector-actions">
          <CommandButton command={goToBookmarkCommand} text="Go There" />
          <CommandButton command={updateBookmarkCommand} text="Update" />
        </div>
        <p className="inspector-note">
          Problems warns of vehicles that appear or vanish in its picture, within {SIGHT_RANGE} m.
        </p>
      </Section>
    </>
  );
}
