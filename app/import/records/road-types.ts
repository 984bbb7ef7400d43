// The road type for each class of street, with a narrow twin for where another road runs close beside it.
import type { RoadType } from '../../scene/types';
import type { Section } from '../graph/graph';
import type { StreetClass } from '../street-map';

type Look = Pick<RoadType, 'name' | 'laneWidth' | 'shoulder' | 'sidewalk' | 'priority'> & { kmh: number };

const look = (
  name: string,
  laneWidth: number,
  shoulder: number,
  sidewalk: number,
  priority: number,
  kmh: number,
): Look => ({ name, laneWidth, shoulder, sidewalk, priority, kmh });

const LOOKS: Record<StreetClass | 'slip-road' | 'ramp' | 'roundabout', Look> = {
  motorway: look('Motorway Carriageway', 3.6, 1, 0, 7, 120),
  trunk: look('Trunk Road', 3.5, 0.5, 0, 6, 90),
  primary: look('Primary Road', 3.25, 0.25, 2, 5, 60),
  secondary: look('Secondary Road', 3.25, 0.25, 2, 4, 50),
  tertiary: look('Tertiary Road', 3.25, 0.25, 1.75, 3, 50),
  residential: look('Residential Street', 3.1, 0.2, 1.5, 1, 40),
  'living-street': look('Living Street', 3.1, 0, 0, 0, 15),
  'slip-road': look('Slip Road', 3.5, 0.25, 0, 2, 50),
  ramp: look('Motorway Ramp', 3.6, 0.5, 0, 2, 70),
  roundabout: look('Roundabout Ring', 4.5, 0.4, 1.5, 9, 30),
};

function kindOf(section: Section): keyof typeof LOOKS {
  if (section.isRoundabout) return 'roundabout';
  if (!section.isLink) return section.class;
  return section.class === 'motorway' || section.class === 'trunk' ? 'ramp' : 'slip-road';
}

export const lookOf = (section: Section): Look => LOOKS[kindOf(section)];

/** Of the asphalt. */
export function halfWidthOf(section: Section): number {
  const { laneWidth, shoulder } = lookOf(section);
  return ((section.forward.length + section.backward.length) * laneWidth) / 2 + shoulder;
}

export const roundSpeed = (speed: number): number => Math.round(speed * 100) / 100;

export function roadTypeOf(section: Section, isCrowded: boolean): RoadType {
  const { kmh, name, ...sizes } = lookOf(section);
  const isBare = isCrowded && sizes.sidewalk > 0;
  const isOneWay = ['motorway', 'ramp', 'slip-road', 'roundabout'].includes(kindOf(section));
  return {
    id: `map-${kindOf(section)}${isBare ? '-bare' : ''}`,
    name: isBare ? `${name}, No Sidewalks` : name,
    lanes: { forward: kindOf(section) === 'motorway' ? 2 : 1, backward: isOneWay ? 0 : 1 },
    ...sizes,
    isRail: false,
    median: 0,
    sidewalk: isBare ? 0 : sizes.sidewalk,
    speedLimit: roundSpeed(kmh / 3.6),
  };
}
