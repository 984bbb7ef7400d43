import { Pencil, RotateCcw } from 'lucide-react';
import { assign } from '../../app/edits/objects';
import { sameLanes } from '../../app/edits/road-types';
import { lanesOf, typeOf } from '../../app/edits/roads/lines';
import { retypeRoads } from '../../app/edits/roads/reshape';
import { norm } from '../../app/maths/vectors';
import { shapeOf } from '../../app/network/layout';
import type { Curve } from '../../app/network/layout-types';
import { withStrip } from '../../app/parking/strip';
import { LIMITS } from '../../app/scene/limits';
import { isTrack } from '../../app/scene/trains';
import type { Road, Scene } from '../../app/scene/types';
import { edit } from '../document/document';
import { select } from '../document/selection';
import { ParkingSection } from '../order/ParkingSection';
import { formatSpeed, usePreferences } from '../preferences/preferences';
import { roadCommands } from '../tools/road-commands';
import { Button } from '../ui/Button';
import { Figure } from '../ui/Figure';
import { formatLength, formatNumber } from '../ui/format';
import { IconButton } from '../ui/IconButton';
import { ActionsSection } from './ActionsSection';
import { CrossSection } from './CrossSection';
import { BlockSignalsSection } from './RailSections';
import { describeRecords } from './fields/describe';
import { MIXED, namesOf, shared, type Field } from './fields/field';
import { Fields } from './fields/Fields';
import { lanesField, withLanesChanged } from './lane-fields';
import { RoadLimitsSection } from './LaneLimitsSection';
import { ObjectLink } from './ObjectLink';
import { RoutesSection } from './RouteSections';
import { Readout, Section } from './Section';

interface RoadProps {
  scene: Scene;
  roads: Road[];
}

export function RoadInspector({ scene, roads }: RoadProps) {
  const unit = usePreferences(({ speedUnit }) => speedUnit);
  const field = describeRecords('roads', roads);
  const type = shared(roads, (road) => typeOf(scene, road));
  const lanes = roads.map((road) => lanesOf(scene, road));
  const typeField: Field = {
    ...field.choice(
      'type',
      { label: 'Type', hint: 'Gives the road its cross-section, and its lanes and speed limit unless it has its own' },
      namesOf(scene.roadTypes),
    ),
    write: (start, value) =>
      retypeRoads(
        start,
        roads.map(({ id }) => id),
        String(value),
      ),
    after: type !== MIXED && (
      <IconButton
        icon={Pencil}
        size={13}
        label={`Edit the type ${type.name}`}
        onClick={() => select([{ kind: 'roadTypes', id: type.id }])}
      />
    ),
  };
  const ownLanes = lanesField(lanes, (start, change) =>
    field.update(start, (road) => {
      const changed = change(lanesOf(start, road));
      assign(road, 'lanes', sameLanes(changed, typeOf(start, road).lanes) ? undefined : { ...changed });
    }),
  );
  const bare = field.flag('bare', {
    label: 'Bare',
    hint: 'Draws only its outline, where the backdrop has its own street',
  });
  const speedLimit = field.number('speedLimit', {
    label: 'Speed limit',
    hint: "Leave it empty for the type's own",
    bounds: LIMITS.speed,
    unit: 'speed',
    whenEmpty: type === MIXED ? 'As its type' : `${parseFloat(formatSpeed(type.speedLimit, unit))}, as its type`,
  });
  const followType = (road: Road) => {
    delete road.lanes;
    delete road.speedLimit;
  };
  return (
    <>
      {type !== MIXED && lanes.every((own) => sameLanes(own, lanes[0])) && (
        <CrossSection type={withStrip(type, roads[0])} lanes={lanes[0]} side={scene.settings.drivingSide} />
      )}
      <Section title={roads.every((road) => isTrack(scene, road)) ? 'Track' : 'Road'}>
        <Fields
          fields={[
            typeField,
            ownLanes,
            speedLimit,
            ...(scene.backdrops.length > 0 || roads.some((road) => road.bare) ? [bare] : []),
          ]}
        />
        {roads.some((road) => road.lanes ?? road.speedLimit) && (
          <div className="inspector-actions">
            <Button
              icon={RotateCcw}
              tooltip="Take the lanes and the speed limit from the type again"
              onClick={() => edit('Reset to Type', (start) => withLanesChanged(start, field.update(start, followType)))}
            >
              Reset to Type
            </Button>
          </div>
        )}
      </Section>
      {roads.some((road) => isTrack(scene, road)) && <BlockSignalsSection />}
      {!roads.some((road) => isTrack(scene, road)) && <ParkingSection list="roads" records={roads} />}
      <ShapeSection scene={scene} roads={roads} />
      <RoadLimitsSection scene={scene} roads={roads} />
      <RoutesSection />
      <ActionsSection commands={roadCommands} />
    </>
  );
}

function ShapeSection({ scene, roads }: RoadProps) {
  const curves = roads.flatMap(({ id }) => shapeOf(scene, id)?.curve ?? []);
  const length = curves.reduce((sum, curve) => sum + curve.length, 0);
  const grade = curves.reduce((most, curve) => Math.max(most, steepestGrade(curve)), 0);
  return (
    <Section title="Shape">
      <div className="figures">
        <Figure label="Length" hint="Along the centre line, from node to node" value={formatLength(length)} />
        <Figure
          label="Steepest grade"
          hint="Metres of rise or fall in a hundred"
          value={formatNumber(100 * grade, 1)}
          unit="%"
        />
      </div>
      {roads.length === 1 && (
        <>
          <Readout label="From" hint="The node at which its forward lanes start">
            <ObjectLink object={{ kind: 'nodes', id: roads[0].from }} />
          </Readout>
          <Readout label="To" hint="The node at which its forward lanes end">
            <ObjectLink object={{ kind: 'nodes', id: roads[0].to }} />
          </Readout>
        </>
      )}
    </Section>
  );
}

function steepestGrade({ points }: Curve): number {
  let steepest = 0;
  for (let at = 3; at < points.length; at += 3) {
    const run = norm(points[at] - points[at - 3], points[at + 2] - points[at - 1]);
    if (run > 0) steepest = Math.max(steepest, Math.abs(points[at + 1] - points[at - 2]) / run);
  }
  return steepest;
}
