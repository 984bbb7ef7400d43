// Roads and junctions take shape in three passes: each node says how much of each arm it wants, a road too short for
// both of its ends shares itself between them, and then each junction is built on what it got.
import type { Settings } from '../../scene/types';
import { keyPart } from '../path-lanes';
import { byId, farPlace, sameItems, type Edge, type EdgeEnd, type Link, type Place } from './graph-types';
import { buildJunction } from './junction';
import { accessMatches } from './lane-access';
import { offsetsLeaving } from './strips';
import type { Junction } from './types';
import { clockwise, lanesMatch, wantedTrims, wedgesOf } from './wedges';

/** Some road is always left between two junctions. */
const SHORTEST_ROAD = 0.4;
/** A shorter lane leaves a bus no room to change out of it. */
export const SHORTEST_LANE_CHANGE = 50;
/** How drivers with nowhere in particular to go share themselves between the ways on. */
const WANDERING = { straight: 2, left: 1, right: 1 };

/** Returns the places whose junctions are new: those touched, and those of their neighbours that got more or less room. */
export function shapePlaces(touched: ReadonlySet<Place>, side: Settings['drivingSide']): Place[] {
  const near = new Set(touched);
  for (const place of touched) {
    wish(place);
    for (const end of place.ends) near.add(farPlace(end) ?? place);
  }
  return [...near].filter((place) => {
    const { node, ends, wedges, site } = place;
    const [trims, short] = [ends.map(trimOf), ends.map(isShort)];
    if (!touched.has(place) && sameItems(trims, site!.trims) && sameItems(short, site!.short)) return false;
    place.site = undefined;
    if (ends.length === 0) return false;
    const junction = buildJunction({ node, ends, wedges, trims, short }, side);
    const links = place.runsThrough ? [] : linksOf(junction, ends);
    place.site = { junction, trims, short, links, starts: [], first: -1, lanes: undefined };
    for (const { edge } of ends) reshape(edge);
    return true;
  });
}

function wish(place: Place): void {
  const ends: EdgeEnd[] = [];
  for (const edge of place.edges.sort((a, b) => byId(a, b) || Number(!a.from) - Number(!b.from))) {
    const { strip, from, to } = edge;
    if (strip && from === place) ends.push({ edge, strip, isStart: true });
    if (strip && to === place) ends.push({ edge, strip, isStart: false });
  }
  place.runsThrough = isPlainJoint(place, ends);
  place.ends = clockwise(ends);
  place.wedges = wedgesOf(place.ends);
  const trims = wantedTrims(place.ends, place.wedges, place.runsThrough);
  place.ends.forEach(({ edge, isStart }, arm) => (edge.wanted[isStart ? 0 : 1] = trims[arm]));
}

function isPlainJoint({ node: { control, signal, bans, connections }, isTerminal }: Place, ends: EdgeEnd[]): boolean {
  if (isTerminal || ends.length !== 2 || control !== 'auto' || signal || bans?.length || connections?.length)
    return false;
  const [a, b] = ends.map(({ strip }) => strip);
  return !a.path && !b.path && a.speedLimit === b.speedLimit && lanesMatch(ends) && accessMatches(ends);
}

function cutOf({ strip, from, to, wanted }: Edge, isStart: boolean): number {
  const [start, end] = [from ? wanted[0] : 0, to ? wanted[1] : 0];
  return (isStart ? start : end) * Math.min(1, Math.max(0, strip!.curve.length - SHORTEST_ROAD) / (start + end || 1));
}

const trimOf = ({ edge, isStart }: EdgeEnd) => cutOf(edge, isStart);

/** What is left of a strip between its junctions. */
export const spanOf = (edge: Edge): { start: number; end: number } => ({
  start: cutOf(edge, true),
  end: edge.strip!.curve.length - cutOf(edge, false),
});

function isShort(arm: EdgeEnd): boolean {
  const { start, end } = spanOf(arm.edge);
  return end - start < (offsetsLeaving(arm).length - 1) * SHORTEST_LANE_CHANGE && (farPlace(arm)?.ends.length ?? 0) > 2;
}

function reshape(edge: Edge): void {
  const [{ id, profile, bezier, curve }, { start, end }, { shape }] = [edge.strip!, spanOf(edge), edge];
  if (shape?.curve === curve && shape.profile.key === profile.key && shape.start === start && shape.end === end) return;
  edge.shape = bezier && { id, profile, bezier, curve, start, end };
}

function linksOf({ id, arms, turns }: Junction, ends: EdgeEnd[]): Link[] {
  const [node, parts] = [keyPart(id), arms.map((arm) => keyPart(arm.id))];
  return turns.map((turn) => {
    // A path that leaves a node and comes back to it is two arms with one id.
    const from = arms.findIndex((arm) => arm.id === turn.from && arm.incoming.length > 0);
    const to = arms.findIndex((arm) => arm.id === turn.to && arm.outgoing.length > 0);
    let alike = 0;
    for (const other of turns)
      if (other.fromLane === turn.fromLane && other.from === turn.from && other.to === turn.to) alike++;
    return {
      key: [node, parts[from], turn.fromLane, parts[to], turn.toLane].join('/'),
      turn,
      weight: (ends[to].strip.path?.weight ?? WANDERING[turn.side]) / alike,
      from: ends[from],
      to: ends[to],
    };
  });
}
