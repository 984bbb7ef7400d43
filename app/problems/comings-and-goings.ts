// The places where a scene's vehicles appear and vanish.
import { planHero } from '../cast/hero-route';
import { pointAt } from '../network/curve';
import { searchOf } from '../network/lane-index';
import { preferringEdges } from '../network/map-edges';
import { isOnTour } from '../network/tours';
import type { LaneNetwork } from '../network/types';
import { refKey } from '../scene/lookup';
import type { Point, Scene } from '../scene/types';
import { refTo, type RecordRef } from './fix';
import { lanesReached, lanesReachedFrom, vehicleSpawners } from './reach';

export interface Site {
  object: RecordRef<'spawners' | 'nodes' | 'paths' | 'heroes'>;
  /** One for each lane. */
  spots: { point: Point; event: 'appear' | 'vanish' }[];
}

export function sitesOf(scene: Scene, network: LaneNetwork): Site[] {
  const { lanes, startsAt, nodeIds } = network;
  const sites = new Map<string, Site>();
  function add(object: Site['object'], event: 'appear' | 'vanish', point: Point): void {
    if (!sites.has(refKey(object))) sites.set(refKey(object), { object, spots: [] });
    sites.get(refKey(object))!.spots.push({ point, event });
  }
  const hostOf = (lane: number, end: 'fromNode' | 'toNode'): Site['object'] | undefined => {
    const { road, pathId } = lanes[lane];
    return road ? { kind: 'nodes', id: road[end] } : pathId === undefined ? undefined : { kind: 'paths', id: pathId };
  };
  function addEnd(lane: number, event: 'appear' | 'vanish', object?: RecordRef<'spawners'>): void {
    const host = object ?? hostOf(lane, event === 'appear' ? 'fromNode' : 'toNode');
    if (host) add(host, event, pointAt(lanes[lane].curve, event === 'appear' ? 0 : lanes[lane].length));
  }

  const spawners = vehicleSpawners(scene);
  for (const spawner of spawners)
    for (const { lane } of startsAt.get(spawner.on) ?? []) addEnd(lane, 'appear', refTo('spawners', spawner));

  for (const hero of scene.heroes) {
    const { start, passes, isWhole } = planHero(scene, lanes, hero);
    if (!start || !isWhole) continue;
    const end = passes.at(-1)!.spot;
    add(refTo('heroes', hero), 'appear', start.position);
    add(refTo('heroes', hero), 'vanish', pointAt(lanes[end.lane].curve, end.distance));
  }

  const all = [...lanes.keys()].filter((lane) => !lanes[lane].turn);
  const onRoad = all.filter((lane) => !lanes[lane].isRail);
  const { ambientVehicles, ambientRadius } = scene.settings;
  const hasAmbient = ambientVehicles > 0;
  // Kept round a player, ambient traffic needs the ends of roads only where it cannot go round a block.
  const isUsedByAmbient = (lane: number) =>
    hasAmbient &&
    !lanes[lane].isRail &&
    (ambientRadius === undefined ||
      !searchOf(lanes)(lanes[lane].curve.box, ambientRadius).some((near) => isOnTour(network, near)));
  if (hasAmbient) {
    const starts = onRoad.filter((lane) => lanes[lane].previous.length === 0);
    for (const lane of preferringEdges(scene, starts, (each) => lanes[each].road?.fromNode))
      if (isUsedByAmbient(lane)) addEnd(lane, 'appear');
  }

  const roamers = spawners.flatMap(({ on, to }) =>
    to?.length ? [] : (startsAt.get(on) ?? []).map(({ lane }) => lane),
  );
  const roamed = lanesReached(network, roamers);
  const exits = new Set(network.exits);
  const ends = [false, true].flatMap((isRail) => {
    const deadEnds = all.filter((lane) => exits.has(lanes[lane].endNode) && Boolean(lanes[lane].isRail) === isRail);
    return preferringEdges(scene, deadEnds, (lane) => nodeIds[lanes[lane].endNode]);
  });
  const pathEnds = all.filter((lane) => !lanes[lane].road && lanes[lane].next.length === 0);
  for (const lane of [...ends, ...pathEnds]) if (roamed.has(lane) || isUsedByAmbient(lane)) addEnd(lane, 'vanish');

  const senders = spawners.filter(({ to }) => to?.length);
  const destinations = new Set(senders.flatMap(({ to = [] }) => to));
  const origins = senders.map(({ on }) => on);
  for (const lane of lanesReachedFrom(network, origins))
    if (destinations.has(nodeIds[lanes[lane].endNode])) addEnd(lane, 'vanish');
  return [...sites.values()];
}
