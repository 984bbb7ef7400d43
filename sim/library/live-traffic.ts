// A game's handle on the one simulation. It holds no traffic rules: only the clock, the listeners and the checks.
import { arcTangent, DEGREES_PER_RADIAN } from '../../app/maths/angles';
import { clamp, norm } from '../../app/maths/vectors';
import { conePlaces } from '../../app/meshes/cones';
import { closedStretches } from '../../app/network/closed-stretches';
import { findProblems } from '../../app/problems/find-problems';
import { requireCues } from '../../app/scene/cues';
import { sameItems } from '../../app/scene/list-changes';
import { displayName, findById } from '../../app/scene/lookup';
import type { Closure, Scene } from '../../app/scene/types';
import { isClosed } from '../blockages/survey';
import { setFocus } from '../focus/focus';
import { STEP_SECONDS } from '../protocol/frame';
import { reportRail } from '../rail/report';
import { Simulation } from '../run/simulation';
import { traceText } from '../run/trace';
import { checked } from './arguments';
import { GlidingBodies } from './bodies';
import { levelOf } from './level';
import { lightOf } from './lights';
import { GameObstacles } from './obstacles';
import type { Approach, Cue, Focus, Level, Obstacle, Point, Snapshot, Traffic } from './types';

/** Frames that add up to a whole step but for rounding take no further one. */
const ROUNDING = 1e-9;
/** No name of a game's own can be this. */
const UNMARKED_PLAYER = '';

export class LiveTraffic implements Traffic {
  readonly level: Level;
  readonly #simulation: Simulation;
  readonly #bodies: GlidingBodies;
  readonly #obstacles: GameObstacles;
  readonly #stepListeners = new Set<() => void>();
  readonly #cueListeners = new Set<(cue: Cue) => void>();
  readonly #snapshots = new WeakMap<Snapshot, () => void>();
  /** Seconds by which the latest step is ahead of the game. Below 0 while steps are due. */
  #lead = 0;
  #isDrawn = false;
  #firingsTold = 0;
  #cones: { closed: Closure[]; places: Point[] } = { closed: [], places: [] };

  constructor(scene: Scene) {
    const simulation = (this.#simulation = new Simulation(scene));
    const { world } = simulation;
    if (world.network.buriedLane !== undefined)
      throw new Error(findProblems(scene).find(({ code }) => code === 'too-many-overlaps')?.message);
    while (simulation.time < 0) simulation.step();
    this.level = levelOf(scene, world.network);
    this.#bodies = new GlidingBodies(world, [...this.level.types]);
    this.#obstacles = new GameObstacles(world);
  }

  get time() {
    return this.#simulation.time - (this.#lead > ROUNDING ? this.#lead : 0);
  }

  get bodies() {
    this.#isDrawn = true;
    return this.#bodies.posed(clamp(1 - this.#lead / STEP_SECONDS, 0, 1));
  }

  get cones() {
    const { world } = this.#simulation;
    const { lanes } = world.network;
    const closed = world.scene.closures.filter((closure) => isClosed(world, closure));
    if (!sameItems(closed, this.#cones.closed)) {
      const stretches = closed.map((closure) => closedStretches(lanes, closure)).filter(({ length }) => length > 0);
      this.#cones = { closed, places: stretches.flatMap((each) => conePlaces(lanes, each)) };
    }
    return this.#cones.places;
  }

  get barriers() {
    return reportRail(this.#simulation.world)?.barriers ?? [];
  }

  get totals() {
    return this.#simulation.totals;
  }

  advance(seconds: number): void {
    this.#lead -= checked('advance', 'seconds', seconds);
    while (this.#lead < -ROUNDING) this.#takeStep(this.#lead + STEP_SECONDS);
    this.#pose();
  }

  step(): void {
    this.#takeStep(0);
    this.#pose();
  }

  onStep(listener: () => void) {
    return listen('onStep', this.#stepListeners, listener);
  }

  light(approach: Approach) {
    return lightOf(this.#simulation.world, checked('light', 'approach', approach));
  }

  setPlayer(player: Obstacle | undefined): void {
    const name = this.#simulation.world.scene.players.at(0)?.id ?? UNMARKED_PLAYER;
    this.#obstacles.set(name, player ? { ...checked('setPlayer', 'obstacle', player), isPlayer: true } : undefined);
  }

  setObstacle(name: string, obstacle: Obstacle | undefined): void {
    checked('setObstacle', 'name', name);
    this.#obstacles.set(name, obstacle ? checked('setObstacle', 'obstacle', obstacle) : undefined);
  }

  setFocus(focus: Focus | undefined): void {
    // A cut places vehicles at once, and none may land on an obstacle.
    this.#obstacles.handOver();
    const { world } = this.#simulation;
    const { eyes } = world.state.focus;
    setFocus(world, focus ? inDegrees(checked('setFocus', 'focus', focus)) : undefined);
    if (world.state.focus.eyes !== eyes) this.#bodies.lookAgain();
  }

  fire(cue: string): void {
    const cues = requireCues(this.#simulation.world.scene, cue);
    this.#tellOfCues();
    this.#obstacles.handOver();
    for (const { id } of cues) this.#simulation.fire(id);
    this.#bodies.lookAgain();
    this.#tellOfCues();
  }

  onCue(listener: (cue: Cue) => void) {
    return listen('onCue', this.#cueListeners, listener);
  }

  snapshot(): Snapshot {
    const simulation = this.#simulation;
    const [moment, restoreObstacles, told] = [simulation.snapshot(), this.#obstacles.save(), this.#firingsTold];
    const snapshot = { time: simulation.time };
    this.#snapshots.set(snapshot, () => {
      simulation.restore(moment);
      restoreObstacles();
      this.#firingsTold = told;
    });
    return snapshot;
  }

  restore(snapshot: Snapshot): void {
    const goBack = this.#snapshots.get(snapshot);
    if (!goBack) throw new Error('restore: this is not a snapshot of this run');
    goBack();
    this.#bodies.forget();
    this.#lead = 0;
  }

  trace(): string {
    return traceText(this.#simulation);
  }

  #takeStep(lead: number): void {
    // Cues of time 0 fired before anyone could listen.
    this.#tellOfCues();
    if (lead > ROUNDING) this.#bodies.look();
    this.#obstacles.handOver();
    this.#simulation.step();
    this.#lead = lead;
    if (this.#stepListeners.size > 0) this.#pose();
    this.#tellOfCues();
    for (const listener of [...this.#stepListeners]) listener();
  }

  /** A game may keep a body and not read the list again. One that has never read it pays for no poses. */
  #pose(): void {
    if (this.#isDrawn) void this.bodies;
  }

  #tellOfCues(): void {
    const { scene, state } = this.#simulation.world;
    if (state.cues.firings === this.#firingsTold) return;
    const news = [...state.cues.fired].filter(([, { serial }]) => serial > this.#firingsTold);
    this.#firingsTold = state.cues.firings;
    for (const [id] of news.sort(([, a], [, b]) => a.serial - b.serial))
      for (const listener of [...this.#cueListeners]) listener({ id, name: displayName(findById(scene.cues, id)!) });
  }
}

function inDegrees({ direction, ...focus }: Focus) {
  if (!direction) return focus;
  const { x, y, z } = direction;
  const [heading, pitch] = [arcTangent(x, z), arcTangent(-y, norm(x, z))].map((angle) => angle * DEGREES_PER_RADIAN);
  return { ...focus, heading, pitch };
}

function listen<Listener>(method: string, listeners: Set<Listener>, listener: Listener): () => void {
  checked(method, 'listener', listener);
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
