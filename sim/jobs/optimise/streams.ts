// From a survey to streams: the vehicles of one arm that go in the same phases, with their demand, the rate at which
// their queue leaves, and the streams that feed them.
import { addTo } from '../../../app/maths/lists';
import { goesInPhase } from '../../../app/signals/movements';
import { sum, type Site, type Way } from './sites';
import type { Survey } from './survey';

/** Vehicles a second from one lane's standing queue, going straight on. */
const SATURATION_FLOW = 0.5;
/** How many going straight on take the time of one who turns. */
const EQUIVALENT = { straight: 1, kerb: 1.25, across: 1.2 };
/** A turn across traffic takes this much more for each oncoming vehicle a second, up to a limit. */
const OPPOSED = { perFlow: 9, most: 4 };
/** Platoons have dispersed after this many seconds, and fewer vehicles a second than this make none. */
const FEED = { longest: 75, least: 0.004 };

export interface Stream {
  site: number;
  lights: number[];
  /** Vehicles a second: those that want to go, and for each phase those that can. */
  flow: number;
  rates: number[];
  feeds: { from: Stream; flow: number; seconds: number }[];
  onward: Stream[];
}

/** By site. Movements that nobody wants, or that are never green, are in none. */
export function streamsOf(sites: Site[], survey: Survey): Stream[][] {
  const streams = sites.map((site, index) => streamsAt(site, index, survey.demand));
  linkStreams(streams.flat(), survey);
  return streams;
}

function streamsAt({ ways, signal: { phases } }: Site, site: number, demand: Float64Array): Stream[] {
  const used = ways.filter(({ light }) => demand[light] > 0);
  const going = phases.map((phase) => used.filter(({ from, to }) => goesInPhase(phase, from, to)));
  const groups = new Map<string, Way[]>();
  for (const way of new Set(going.flat())) {
    const key = `${going.map((each) => each.includes(way)).join()} ${way.from}`;
    addTo(groups, key, way);
  }
  return [...groups.values()].map((group) => {
    const flow = sum(group.map(({ light }) => demand[light]));
    const rates = going.map((each) =>
      each.includes(group[0]) ? (flow * SATURATION_FLOW) / busiestLane(group, each, demand) : 0,
    );
    return { site, lights: group.map(({ light }) => light), flow, rates, feeds: [], onward: [] };
  });
}

/** Drivers spread over the lanes that suit them, so the busiest is among those that some movement is confined to. */
function busiestLane(group: Way[], going: Way[], demand: Float64Array): number {
  const arm = group[0].from;
  const oncoming = sum(going.map(({ from, turn, light }) => (from !== arm && turn !== 'across' ? demand[light] : 0)));
  const opposed = Math.min(OPPOSED.most, EQUIVALENT.across + OPPOSED.perFlow * oncoming);
  const load = ({ light, turn }: Way) => demand[light] * (turn === 'across' ? opposed : EQUIVALENT[turn]);
  const loadOn = (lanes: number[]) =>
    sum(going.filter((way) => way.from === arm && way.lanes.every((lane) => lanes.includes(lane))).map(load)) /
    lanes.length;
  const sets = group.map(({ lanes }) => lanes);
  return Math.max(...sets.map(loadOn), loadOn([...new Set(sets.flat())]));
}

function linkStreams(streams: Stream[], { links, vehicles, demand }: Survey): void {
  const streamOf = new Map(streams.flatMap((stream) => stream.lights.map((light) => [light, stream] as const)));
  for (const link of links) {
    const [from, to] = [streamOf.get(link.from), streamOf.get(link.to)];
    if (!from || !to || from.site === to.site) continue;
    let feed = to.feeds.find((each) => each.from === from);
    if (!feed) to.feeds.push((feed = { from, flow: 0, seconds: 0 }));
    const flow = (demand[link.from] * link.vehicles) / vehicles[link.from];
    feed.flow += flow;
    feed.seconds += ((link.seconds / link.vehicles - feed.seconds) * flow) / feed.flow;
  }
  for (const stream of streams) {
    stream.feeds = stream.feeds.filter(({ flow, seconds }) => flow >= FEED.least && seconds <= FEED.longest);
    const excess = Math.max(1, sum(stream.feeds.map(({ flow }) => flow)) / stream.flow);
    for (const feed of stream.feeds) {
      feed.flow /= excess;
      feed.from.onward.push(stream);
    }
  }
}

/** For each site, the vehicles a second between it and each site next to it. */
export function neighboursOf(streams: Stream[][]): Map<number, number>[] {
  const neighbours = streams.map(() => new Map<number, number>());
  const add = (a: number, b: number, flow: number) => neighbours[a].set(b, (neighbours[a].get(b) ?? 0) + flow);
  for (const { site, feeds } of streams.flat()) {
    for (const { from, flow } of feeds) {
      add(site, from.site, flow);
      add(from.site, site, flow);
    }
  }
  return neighbours;
}
