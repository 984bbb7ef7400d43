// Values by lane go to the page tile by tile, with a tile's shape whenever the page does not have it yet. So the page
// needs no layout of its own, and no edit can put a value on the wrong lane.
import { stripsOfCurves, tilesOf, type LaneTile } from '../../app/meshes/lane-tiles';
import type { Curve, Lane } from '../../app/network/layout-types';
import type { TileUpdate } from '../protocol/readings';

export class TilesSent {
  private readonly shapes = new Map<number, Curve[]>();
  private sorted: { lanes: Lane[]; tiles: LaneTile[] } | undefined;

  /** Of an overlay, every lane has a ribbon in readiness; of routes, only those with a value. */
  *updates(shows: TileUpdate['shows'], lanes: Lane[], byLane: Uint16Array): Generator<TileUpdate> {
    if (shows === 'routes') this.sorted = { lanes, tiles: tilesOf(lanes, (lane) => byLane[lane] > 0) };
    else if (this.sorted?.lanes !== lanes) this.sorted = { lanes, tiles: tilesOf(lanes) };
    const gone = new Set(this.shapes.keys());
    for (const { key, isOfTurns, members } of this.sorted.tiles) {
      gone.delete(key);
      const sent = this.shapes.get(key);
      const isSent = sent?.length === members.length && members.every((lane, at) => lanes[lane].curve === sent[at]);
      const curves = isSent ? sent : members.map((lane) => lanes[lane].curve);
      this.shapes.set(key, curves);
      const values = new Uint16Array(members.length);
      members.forEach((lane, at) => (values[at] = byLane[lane]));
      yield { shows, key, tile: { isOfTurns, values, strips: isSent ? undefined : stripsOfCurves(curves) } };
    }
    for (const key of gone) {
      this.shapes.delete(key);
      yield { shows, key, tile: undefined };
    }
  }
}
