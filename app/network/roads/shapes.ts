// Roads and junctions take shape in three passes: each node says how much of each arm it wants, a road too short for
// both of its ends shares itself between them, and then each junction is built on what it got.
import { sameItems } from '../../scene/list-changes';
import type { Settings } from '../../scene/types';
import { keyPart } from '../path-lanes';
import { CROSSWALK_DEPTH } from './crosswalks';
import { byId, farPlace, type Edge, type EdgeEnd, type Link, type Place } from './graph-types';
import { buildJunction } from './junction';
import { accessMatches } from './lane-access';
import { offsetsLeaving } from './strips';
import { tracksConnect } from './tracks';
import type { Junction } from './types';
import { clockwise, lanesMatch, turnBetween, wantedTrims, wedgesOf } from './wedges';

/** Some road is always left between two junctions. */
const SHORTEST_ROAD = 0.4;
/** A shorter lane leaves a bus no room to change out of it. */
export const SHORTEST_LANE_CHANGE = 50;
/** How drivers with nowhere in particular to go share themselves between the ways on. */
const WANDERING = { straight: 2, left: 1, right: 1 };

/** Shapes each place only when it is asked for, so that looking at one street does not cost a whole city. */
export class Shaper {
  /** Those that were touched and have not yet said what they want, and those that have and are not yet rebuilt. */
  private readonly unwished = new Set<Place>();
  private readonly unbuilt = new Set<Place>();
  /** Both of those, and their neighbours, which may get more or less room. */
  readonly unsettled = new Set<Place>();
  private readonly rebuilt = new Set<Place>();

  constructor(private readonly side: Settings['drivingSide']) {}

  touch(places: Iterable<Place>): void {
    for (const place of places) {
      this.unwished.add(place);
      this.unsettled.add(place);
      for (const { from, to } of place.edges) this.unsettled.add(from ?? place).add(to ?? place);
    }
  }

  settle(place: Place | undefined): void {
    if (!place || !this.unsettled.delete(place)) return;
    this.hear(place);
    for (const end of place.ends) this.hear(farPlace(end));
    const { node, ends, wedges, site, runsThrough } = place;
    const [trims, short] = [ends.map(trimOf), ends.map(isShort)];
    if (!this.unbuilt.delete(place) && site && sameItems(trims, site.trims) && sameItems(short, site.short)) return;
    place.site = undefined;
    if (ends.length === 0) return;
    const junction = buildJunction({ node, ends, wedges, trims, short, runsThrough }, this.side);
    const links = runsThrough ? [] : linksOf(junction, ends);
    place.site = { junction, trims, short, links, starts: [], first: -1, lanes: undefined };
    for (const { edge } of ends) reshape(edge);
    this.rebuilt.add(place);
  }

  /** Returns the places whose junctions are new since the last call. */
  settleAll(): Place[] {
    for (const place of this.unsettled) this.settle(place);
    const rebuilt = [...this.rebuilt];
    this.rebuilt.clear();
    return rebuilt;
  }

  private hear(place: Place | undefined): void {
    if (!place || !this.unwished.delete(place)) return;
    wish(place);
    this.unbuilt.add(place);
  }
}

function wish(place: Place): void {
  const ends: EdgeEnd[] = [];
  for (const edge of place.edges.sort((a, b) => byId(a, b) || Number(!a.from) - Number(!b.from))) {
    const { strip, from, to } = edge;
    if (strip && from === place) ends.push({ edge, strip, isStart: true });
    if (strip && to === place) ends.push({ edge, strip, isStart: false });
  }
  place.runsThrough = !place.node.crosswalks && isPlainJoint(place, ends);
  place.ends = clockwise(ends);
  place.wedges = wedgesOf(place.ends);
  const trims = wantedTrims(place.ends, place.wedges, place.runsThrough);
  const least = place.node.crosswalks && ends.length === 2 ? CROSSWALK_DEPTH : 0;
  place.ends.forEach(({ edge, isStart }, arm) => (edge.wanted[isStart ? 0 : 1] = Math.max(least, trims[arm])));
}

function isPlainJoint({ node, isTerminal }: Place, ends: EdgeEnd[]): boolean {
  const { control, signal, bans, connections, blockSignal } = node;
  if (isTerminal || ends.length !== 2 || control !== 'auto' || signal || bans?.length || connections?.length)
    return false;
  const [a, b] = ends.map(({ strip }) => strip);
  if (a.profile.isRail !== b.profile.isRail) return false;
  if (a.profile.isRail && (blockSignal || !tracksConnect(turnBetween(ends[0], ends[1]), 2))) return false;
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
  // By id, since a small move can change which arm comes first clockwise, and that would renumber every lane.
  const inOrder = turns.toSorted((a, b) => (a.from < b.from ? -1 : Number(a.from > b.from)));
  return inOrder.map((turn) => {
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
