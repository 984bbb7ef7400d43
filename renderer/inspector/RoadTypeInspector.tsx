import { RotateCcw } from 'lucide-react';
import { resetRoadType } from '../../app/edits/road-types';
import { isBuiltInRoad } from '../../app/scene/built-in-roads';
import { LIMITS } from '../../app/scene/limits';
import type { RoadType, Scene } from '../../app/scene/types';
import { addRoadTypeCommand } from '../commands/asset-commands';
import { duplicateCommand } from '../commands/clipboard';
import { CommandButton } from '../commands/CommandButton';
import { deleteCommand } from '../commands/edit-commands';
import { edit } from '../document/document';
import { select } from '../document/selection';
import { KINDS } from '../hierarchy/kinds';
import { Button } from '../ui/Button';
import { countOf } from '../ui/format';
import { CrossSection } from './CrossSection';
import { describeRecords } from './fields/describe';
import { Fields } from './fields/Fields';
import { lanesField, withLanesChanged } from './lane-fields';
import { Readout, Section } from './Section';

export function RoadTypeInspector({ scene, types }: { scene: Scene; types: RoadType[] }) {
  const field = describeRecords('roadTypes', types);
  const ids = new Set(types.map(({ id }) => id));
  const users = scene.roads.filter(({ type }) => ids.has(type));
  const width = (key: 'laneWidth' | 'median' | 'shoulder' | 'sidewalk', label: string, hint: string) =>
    field.number(key, { label, hint, bounds: LIMITS[key], unit: 'm', step: 0.25 });
  const reset = () => edit('Reset Road Type', (start) => withLanesChanged(start, field.update(start, resetRoadType)));
  return (
    <>
      {types.length === 1 && <CrossSection type={types[0]} lanes={types[0].lanes} side={scene.settings.drivingSide} />}
      <Section title="Cross-section">
        <Fields
          fields={[
            lanesField(
              types.map(({ lanes }) => lanes),
              (start, change) => field.update(start, (type) => (type.lanes = change(type.lanes))),
            ),
            width('laneWidth', 'Lane width', 'Of every lane'),
            width('median', 'Median', 'The width between the two directions. A one-way road has none.'),
            width('shoulder', 'Shoulder', 'Asphalt outside the outer lanes, on each side'),
            ...(types.every(({ isRail }) => isRail) ? [] : [width('sidewalk', 'Sidewalk', 'Its width on each side')]),
            ...(types.some(({ id }) => isBuiltInRoad(id))
              ? []
              : [field.toggle('isRail', { label: 'Railway', hint: 'Its lanes are tracks, for trains alone' })]),
          ]}
        />
      </Section>
      <Section title="Driving">
        <Fields
          fields={[
            field.number('speedLimit', {
              label: 'Speed limit',
              hint: 'For roads that have none of their own',
              bounds: LIMITS.speed,
              unit: 'speed',
            }),
            field.number('priority', {
              label: 'Priority',
              hint: 'From 0 to 9. The higher has right of way where two roads meet.',
              bounds: LIMITS.priority,
              whole: true,
            }),
          ]}
        />
        <Readout label="Used by" hint="A change to the type changes all of these roads">
          {users.length === 0 ? (
            <span className="muted">No roads</span>
          ) : (
            <Button
              className="object-link"
              variant="quiet"
              icon={KINDS.roads.icon}
              tooltip="Select them"
              onClick={() => select(users.map(({ id }) => ({ kind: 'roads', id })))}
            >
              {countOf(users.length, 'road')}
            </Button>
          )}
        </Readout>
      </Section>
      <Section title="Actions">
        <div className="inspector-actions">
          <CommandButton command={addRoadTypeCommand} text="New" />
          <CommandButton command={duplicateCommand} text="Duplicate" />
          {types.some(({ id }) => isBuiltInRoad(id)) ? (
            <Button icon={RotateCcw} tooltip="Give a built-in type back all its own values" onClick={reset}>
              Reset
            </Button>
          ) : (
            <CommandButton
              command={deleteCommand}
              text="Delete"
              tooltip="Its roads take the most similar built-in type"
            />
          )}
        </div>
      </Section>
    </>
  );
}
