// What a way's tags say about the road: whether cars use it, its class, its speed and its level.
import { LIMITS } from '../../scene/limits';
import { clamp } from '../../maths/vectors';
import type { MapWay, StreetClass } from '../street-map';
import type { Tags } from './elements';
import { lanesOf } from './lane-tags';

export interface Country {
  keepsLeft: boolean;
  usesMiles: boolean;
}

const CLASS_OF_HIGHWAY = new Map<string, StreetClass>([
  ...(['motorway', 'trunk', 'primary', 'secondary', 'tertiary', 'residential'] as const).map(
    (name) => [name, name] as const,
  ),
  ['unclassified', 'residential'],
  ['road', 'residential'],
  ['living_street', 'living-street'],
]);
const FOR_WALKING = /^(footway|path|cycleway|steps|pedestrian|bridleway|corridor|platform|elevator)$/;
const CLOSED = /^(no|agricultural|forestry|emergency|psv|bus)$/;

const [KMH, MPH] = [1 / 3.6, 0.44704];
/** In km/h, and in mph. */
const USUAL_SPEEDS: Record<StreetClass, [number, number]> = {
  motorway: [120, 65],
  trunk: [90, 55],
  primary: [60, 40],
  secondary: [50, 35],
  tertiary: [50, 30],
  residential: [40, 25],
  'living-street': [15, 10],
};
/** In km/h, by a whole code such as `DE:rural` or else by its last part. */
const ZONE_SPEEDS = new Map(
  Object.entries({
    ...{ urban: 50, rural: 90, trunk: 100, motorway: 130, living_street: 15, bicycle_road: 30, walk: 7, none: 130 },
    ...{ nsl_single: 96.56, nsl_dual: 112.65, nsl_restricted: 48.28, 'GB:motorway': 112.65, 'RU:urban': 60 },
    ...{ 'AT:rural': 100, 'DE:rural': 100, 'CH:rural': 80, 'FR:rural': 80, 'CH:motorway': 120, 'RU:motorway': 110 },
  }),
);

const classOf = ({ highway = '' }: Tags) => CLASS_OF_HIGHWAY.get(highway.replace(/_link$/, ''));
const isSet = (value: string | undefined) => value !== undefined && value !== 'no';

/** For a way that carries some kind of traffic but is no road for cars, what the report calls it. */
export function whyLeftOut(tags: Tags): string | undefined {
  const { highway } = tags;
  if (!highway) return tags.railway ? 'railway and tram lines' : undefined;
  if (FOR_WALKING.test(highway)) return 'ways for walking or cycling';
  if (highway === 'service') return 'service roads, driveways and parking aisles';
  if (highway === 'track') return 'farm and forest tracks';
  if (highway === 'construction' || highway === 'proposed') return 'roads not yet built';
  if (!classOf(tags) || tags.area === 'yes') return 'other ways that are not public roads';
  const access = tags.motorcar ?? tags.motor_vehicle ?? tags.vehicle ?? tags.access ?? '';
  return CLOSED.test(access) ? 'roads closed to cars' : undefined;
}

export const isRoad = (tags: Tags | undefined): tags is Tags => !!tags?.highway && !whyLeftOut(tags);

export function roadOf(tags: Tags, country: Country): Omit<MapWay, 'nodes'> {
  const streetClass = classOf(tags)!;
  const isLink = tags.highway.endsWith('_link');
  const isRoundabout = tags.junction === 'roundabout' || tags.junction === 'circular';
  const isTunnel = isSet(tags.tunnel) && tags.tunnel !== 'building_passage';
  const structure = isSet(tags.bridge) ? 'bridge' : isTunnel ? 'tunnel' : undefined;
  const usual = country.usesMiles ? USUAL_SPEEDS[streetClass][1] * MPH : USUAL_SPEEDS[streetClass][0] * KMH;
  const fastest = isRoundabout ? 30 * KMH : isLink ? 70 * KMH : Infinity;
  const signed = [
    'maxspeed',
    'maxspeed:forward',
    'maxspeed:backward',
    'maxspeed:type',
    'zone:maxspeed',
    'source:maxspeed',
  ]
    .map((key) => speedOf(tags[key]))
    .find(Boolean);
  return {
    name: tags.name ?? tags.ref,
    class: streetClass,
    isLink,
    isRoundabout,
    ...lanesOf(tags, isRoundabout || streetClass === 'motorway', country.keepsLeft),
    speedLimit: clamp(signed ?? Math.min(usual, fastest), 5 * KMH, LIMITS.speed.max),
    layer: parseInt(tags.layer) || (structure === 'bridge' ? 1 : structure === 'tunnel' ? -1 : 0),
    structure,
  };
}

/** In m/s, from "50", "30 mph", "DE:urban", "DE:zone30" and the like. */
function speedOf(value = ''): number | undefined {
  const text = value.split(';')[0].trim();
  const [, zone, number, miles] = /^([A-Z-]+:(?:zone:?)?)?(\d+(?:\.\d+)?) ?(?:(mph)|km\/?h|kph)?$/i.exec(text) ?? [];
  if (number) return Number(number) * (miles || /^(GB|UK|US)/.test(zone) ? MPH : KMH);
  const kmh = ZONE_SPEEDS.get(text) ?? ZONE_SPEEDS.get(text.split(':').at(-1)!);
  return kmh && kmh * KMH;
}
