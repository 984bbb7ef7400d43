// Which of an edge's lanes carry our traffic, and what kind of street it is.
import { ROAD_CLASSES, type RoadClass } from '../../scene/built-in-vehicles';
import { count, STREET_CLASSES, type MapLane, type MapWay, type StreetClass, type Tally } from '../street-map';
import { words, type Edge, type Lane } from './network';

const SUMO_CLASS: Record<RoadClass, string> = {
  car: 'passenger',
  taxi: 'taxi',
  van: 'delivery',
  truck: 'truck',
  bus: 'bus',
};
/** Cars to us, where a lane is kept for them by name. */
const SPECIAL_CARS = ['hov', 'vip', 'evehicle'];

export interface DrivenLane extends Lane {
  /** Its place among all of its edge's lanes, by which links name it. */
  index: number;
  classes: RoadClass[];
}

export interface DrivenEdge extends Edge {
  lanes: DrivenLane[];
}

function allows({ allow, disallow }: Lane, sumoClass: string): boolean {
  const names = (list: string | undefined) => words(list).some((word) => word === sumoClass || word === 'all');
  return allow ? names(allow) : !names(disallow);
}

function classesOf(lane: Lane): RoadClass[] {
  const hasSpecialCars = words(lane.allow).some((word) => SPECIAL_CARS.includes(word));
  return ROAD_CLASSES.filter((name) => allows(lane, SUMO_CLASS[name]) || (name === 'car' && hasSpecialCars));
}

/** Undefined for an edge that is no street: a track, a path, or a yard that lets only deliveries in. */
export function drivenEdge(edge: Edge, leftOut: Tally): DrivenEdge | undefined {
  const lanes = edge.lanes
    .map((lane, index) => ({ ...lane, index, classes: classesOf(lane) }))
    .filter(({ classes }) => classes.length > 0);
  const isBusway = (lane: DrivenLane) => lane.classes.includes('bus') && !lane.classes.includes('van');
  if (lanes.some((lane) => lane.classes.includes('car') || isBusway(lane))) {
    count(leftOut, 'sidewalks, cycle lanes and closed lanes of roads', edge.lanes.length - lanes.length);
    return { ...edge, lanes };
  }
  const isTrack = edge.lanes.some(({ allow = '' }) => /\b(rail|tram|subway)/.test(allow));
  if (lanes.length > 0) count(leftOut, 'edges of service roads, closed to cars');
  else count(leftOut, isTrack ? 'edges of railways and tramways' : 'edges of footways, cycleways and other paths');
  return undefined;
}

export const mapLanes = (edge: DrivenEdge | undefined): MapLane[] =>
  (edge?.lanes ?? []).map(({ classes }) => (classes.length < ROAD_CLASSES.length ? { classes } : {}));

/** A network made from OpenStreetMap keeps its kinds of highway as types. Any other has only speeds and lanes to go by. */
export function kindOf({ type, lanes }: DrivenEdge, speedLimit: number): Pick<MapWay, 'class' | 'isLink'> {
  const [, highway, link] = /\bhighway\.([a-z_]+?)(_link)?\b/.exec(type) ?? [];
  const named = STREET_CLASSES.find((name) => name === highway?.replace('_', '-'));
  if (named) return { class: named, isLink: link !== undefined };
  return { class: highway ? 'residential' : classBySize(speedLimit * 3.6, lanes.length) };
}

function classBySize(kmh: number, lanes: number): StreetClass {
  if (kmh >= 95) return 'motorway';
  if (lanes > 1) return lanes > 2 ? 'primary' : 'secondary';
  return kmh > 40 ? 'tertiary' : 'residential';
}
