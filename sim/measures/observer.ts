// Measures a run for the editor. A round of readings begins about once a second, and is made a slice at a time between
// steps. It only ever reads the run.
import type { ObjectRef } from '../../app/scene/types';
import type { CorridorTrack } from '../protocol/corridor';
import { isLaneMeasure, type OverlayKind, type Readings, type TileUpdate } from '../protocol/readings';
import type { Simulation } from '../run/simulation';
import type { World } from '../state/state';
import { reportTransit } from '../transit/reports';
import { findJams } from '../why/jams';
import { longestQueue } from '../why/longest-queue';
import { CorridorWatch } from './corridor-watch';
import { readLanes, readRemovals } from './overlay';
import { Recorder } from './recorder';
import { surveyRoutes } from './route-survey';
import { TilesSent } from './tiles-sent';

const ROUND_GAP_MS = 1000;
const SLICE_MS = 4;

type Finding = Omit<Readings, 'selectionSerial' | 'tiles'> | TileUpdate | undefined;

export class Observer {
  corridor: CorridorWatch | undefined;
  private overlay: OverlayKind | undefined;
  private wantsJams = false;
  private selection: ObjectRef[] = [];
  private selectionSerial = 0;
  private ofScene: Recorder | undefined;
  private ofSelection: Recorder | undefined;
  private overlayTiles = new TilesSent();
  private routeTiles = new TilesSent();
  private round: Generator<Finding> | undefined;
  private isDue = true;
  private nextAt = 0;

  /** When `read` next has something to do. */
  get wakeAt(): number {
    return this.round ? 0 : this.isDue ? this.nextAt : Infinity;
  }

  showOverlay(kind: OverlayKind | undefined): void {
    this.overlay = kind;
    if (!isLaneMeasure(kind)) this.overlayTiles = new TilesSent();
    this.answerSoon();
  }

  showJams(isWanted: boolean): void {
    this.wantsJams = isWanted;
    if (isWanted) this.answerSoon();
  }

  select(objects: ObjectRef[], serial: number): void {
    [this.selection, this.selectionSerial] = [objects, serial];
    this.ofSelection = undefined;
    this.routeTiles = new TilesSent();
    this.answerSoon();
  }

  showCorridor(tracks: CorridorTrack[], serial: number): void {
    this.corridor = tracks.length > 0 ? new CorridorWatch(tracks, serial) : undefined;
  }

  /** After a seek, back or forward. */
  noteJump(world: World): void {
    this.corridor?.noteJump(world);
    if (!this.ofSelection?.covers(world)) this.ofSelection = undefined;
    this.answerSoon();
  }

  noteEdit(world: World): void {
    this.ofScene?.cutAfter(world);
    if (this.ofSelection?.covers(world)) this.ofSelection.cutAfter(world);
    else this.ofSelection = undefined;
    this.isDue = true;
  }

  forgetRun(): void {
    this.corridor &&= new CorridorWatch(this.corridor.tracks, this.corridor.serial);
    this.ofScene = undefined;
    this.overlayTiles = new TilesSent();
    this.select(this.selection, this.selectionSerial);
  }

  step(simulation: Simulation): void {
    const { world } = simulation;
    this.ofScene ??= new Recorder(world);
    if (this.selection.length > 0) this.ofSelection ??= new Recorder(world, this.selection);
    this.corridor?.beforeStep(world);
    simulation.step();
    this.ofScene.afterStep(world);
    this.ofSelection?.afterStep(world);
    this.isDue = true;
  }

  /** What one slice of work has found, if anything. */
  read(world: World, now: () => number): Readings | undefined {
    const start = now();
    if (start < this.wakeAt) return undefined;
    if (!this.round) {
      this.round = this.findAll(world);
      this.isDue = false;
      this.nextAt = start + ROUND_GAP_MS;
    }
    let readings: Readings | undefined;
    do {
      const next: IteratorResult<Finding> = this.round.next();
      if (next.done) this.round = undefined;
      else if (next.value) {
        readings ??= { selectionSerial: this.selectionSerial, tiles: [] };
        if ('key' in next.value) readings.tiles.push(next.value);
        else Object.assign(readings, next.value);
      }
    } while (this.round && now() < start + SLICE_MS);
    return readings;
  }

  private *findAll(world: World): Generator<Finding> {
    const { overlay } = this;
    this.ofScene ??= new Recorder(world);
    if (this.selection.length > 0) this.ofSelection ??= new Recorder(world, this.selection);
    yield { histories: { scene: this.ofScene.historyUntil(world), selection: this.ofSelection?.historyUntil(world) } };
    if (this.ofSelection) {
      yield { longestQueue: longestQueue(world, this.ofSelection.scopeIn(world)!) ?? null };
    }
    if (this.wantsJams) yield { jams: yield* findJams(world) };
    if (world.scene.lines.length > 0) yield { transit: reportTransit(world) };
    if (overlay === 'removals') yield { removalSpots: readRemovals(world) };
    else if (overlay) yield* this.overlayTiles.updates(overlay, world.network.lanes, readLanes(world, overlay));

    const ways = this.selection.filter(({ kind }) => kind === 'roads' || kind === 'paths');
    const survey = ways.length > 0 ? yield* surveyRoutes(world, ways) : undefined;
    if (!survey) return;
    const { lanes } = world.network;
    yield { routes: { vehicles: survey.vehicles, most: survey.byLane.reduce((a, b) => Math.max(a, b), 0) } };
    yield* this.routeTiles.updates('routes', lanes, survey.byLane);
  }

  private answerSoon(): void {
    this.round = undefined;
    this.isDue = true;
    this.nextAt = 0;
  }
}
