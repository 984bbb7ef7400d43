import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState } from 'react';
import { accessAt, changeLaneAccess, storedAccess, type LanePlace } from '../../app/edits/access';
import { assign } from '../../app/edits/objects';
import { lanesOf } from '../../app/edits/roads/lines';
import { isTrack } from '../../app/scene/trains';
import type { Path, Road, Scene } from '../../app/scene/types';
import { COLOURS } from '../theme/colours';
import { Button } from '../ui/Button';
import { AccessFields } from './AccessFields';
import { describeRecords } from './fields/describe';
import { Section } from './Section';

const laneName = ({ direction, lane }: LanePlace) =>
  `${direction === 'forward' ? 'Forward' : 'Backward'} lane ${lane + 1}${lane === 0 ? ', by the kerb' : ''}`;

/** The lanes that all the roads have, from left to right as the cross-section shows them. */
function placesOf(scene: Scene, roads: Road[]): LanePlace[] {
  const [backward, forward] = (['backward', 'forward'] as const).map((direction) => {
    const length = roads.reduce((fewest, road) => Math.min(fewest, lanesOf(scene, road)[direction]), Infinity);
    return Array.from({ length }, (_, lane) => ({ direction, lane }));
  });
  const places = [...backward, ...forward.reverse()];
  return scene.settings.drivingSide === 'right' ? places : places.reverse();
}

export function RoadLimitsSection({ scene, roads }: { scene: Scene; roads: Road[] }) {
  const [picked, pick] = useState(laneName({ direction: 'forward', lane: 0 }));
  const places = placesOf(scene, roads);
  const chosen = places.find((place) => laneName(place) === picked) ?? places.at(0);
  if (!chosen) return null;
  const { update } = describeRecords('roads', roads);
  const isRail = roads.every((road) => isTrack(scene, road));
  const laneButton = (place: LanePlace) => {
    const limits = roads.flatMap((road) => storedAccess(accessAt(road, place)) ?? []);
    const tint = limits.some(({ classes }) => classes) ? COLOURS.classLane : COLOURS.speedLane;
    return (
      <Button
        key={laneName(place)}
        icon={place.direction === 'forward' ? ArrowUp : ArrowDown}
        aria-label={laneName(place)}
        aria-pressed={place === chosen}
        tooltip={`${laneName(place)}${limits.length > 0 ? ': limited' : ''}`}
        style={limits.length > 0 ? { boxShadow: `inset 0 -4px ${tint}` } : undefined}
        onClick={() => pick(laneName(place))}
      />
    );
  };
  return (
    <Section
      title={isRail ? 'Speed signal' : 'Lane limits'}
      aside={
        isRail
          ? `${chosen.direction === 'forward' ? 'Forward' : 'Backward'} track ${chosen.lane + 1}`
          : laneName(chosen)
      }
    >
      <div className="segmented" role="group" aria-label="Lane to limit">
        {places.map(laneButton)}
      </div>
      <AccessFields
        key={laneName(chosen)}
        all={roads.map((road) => accessAt(road, chosen))}
        pool={scene.vehicleTypes}
        isRail={isRail}
        update={(start, change) => update(start, (road) => changeLaneAccess(road, chosen, change))}
      />
    </Section>
  );
}

export function PathLimitsSection({ scene, paths }: { scene: Scene; paths: Path[] }) {
  const { update } = describeRecords('paths', paths);
  return (
    <Section title="Lane limits" aside="Who may drive here">
      <AccessFields
        all={paths.map(({ access }) => access ?? {})}
        pool={scene.vehicleTypes}
        update={(start, change) =>
          update(start, (path) => assign(path, 'access', storedAccess(change(path.access ?? {}))))
        }
      />
    </Section>
  );
}
