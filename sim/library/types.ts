// All that a game sees of the engine. This file becomes the package's declarations, so it imports nothing.
// Metres, seconds and radians, in three.js's axes: +Y is up, and a heading is a rotation about it from facing +Z.

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A scene file's text, its bytes, or what `JSON.parse` makes of it. */
export type SceneSource = string | ArrayBuffer | Uint8Array | object;

export interface LoadOptions {
  /** In place of the scene's seed. */
  seed?: number;
  /** One of the scene's variants, by name or id, in place of its base. */
  variant?: string;
  /** In place of the scene's `ambientVehicles`. */
  vehicles?: number;
}

export interface BodyType {
  /** A vehicle type's id, or `pedestrian`. */
  readonly id: string;
  readonly shape: 'sedan' | 'hatchback' | 'suv' | 'taxi' | 'van' | 'truck' | 'bus' | 'train' | 'pedestrian';
  readonly length: number;
  readonly width: number;
  readonly height: number;
  /** The designer's model, relative to the scene file. */
  readonly modelFile: string | undefined;
}

/** A vehicle, one car of a train, or a person. The same object is updated for as long as it is out. */
export interface Body {
  /** Never reused within a run. */
  readonly id: number;
  readonly type: BodyType;
  /** 0xRRGGBB, as the editor paints it. */
  readonly paint: number;
  /** Its middle, on the ground. */
  readonly position: Readonly<Point>;
  readonly heading: number;
  /** Positive is nose up. */
  readonly pitch: number;
  readonly speed: number;
  readonly isBraking: boolean;
  readonly indicator: 'left' | 'right' | undefined;
}

export type Look = Pick<Body, 'type' | 'paint'>;

export type ParkedCar = Look & Pick<Body, 'position' | 'heading' | 'pitch'>;

/** A box on the ground that traffic brakes for, follows and passes. */
export interface Obstacle {
  /** Its middle, at the height of the road. */
  position: Point;
  /** 0 by default. */
  heading?: number;
  /** A car's by default. */
  length?: number;
  width?: number;
  /** Along its heading; 0 by default. */
  speed?: number;
  /** Whether it sets off the cues that wait for the player. */
  isPlayer?: boolean;
}

/** The camera, round which ambient traffic is kept. Vehicles come and go where it cannot see them. */
export interface Focus {
  position: Point;
  /** The way that it looks. Without one, it sees all round. */
  direction?: Point;
  /** Degrees from the bottom of the picture to its top, as three.js's `fov`; 60 by default. */
  fieldOfView?: number;
  /** The picture's width over its height; 16 / 9 by default. */
  aspect?: number;
  /** In place of the scene's `ambientRadius`. With neither, the focus does nothing. */
  radius?: number;
  /** Whether nothing hides a point that lies in the picture. It is asked in place of the scene's buildings and terrain. */
  canSee?: (point: Point) => boolean;
}

export type Light = 'red' | 'yellow' | 'green';

/** The ways through a signal from one arm to some others. An arm is a road's id, or a crossing's `north` and so on. */
export interface Approach {
  readonly signalId: string;
  readonly from: string;
  readonly to: readonly string[];
}

/** Where one lane waits for a signal. */
export interface StopLine extends Approach {
  readonly position: Readonly<Point>;
  readonly heading: number;
}

export interface Lane {
  /** As in the export. */
  readonly id: string;
  /** Its centre line, in driving order. */
  readonly points: readonly Readonly<Point>[];
  readonly nextIds: readonly string[];
  readonly isRail: boolean;
}

export interface Placed {
  readonly id: string;
  readonly position: Readonly<Point>;
  readonly heading: number;
}

export interface Cue {
  readonly id: string;
  readonly name: string;
}

/** Three corners a triangle, with no index: x, y, z and sRGB red, green, blue for each corner. */
export interface Triangles {
  readonly positions: Float32Array;
  readonly colours: Uint8Array;
}

/** What does not change during a run. Each list is made when it is first read. */
export interface Level {
  readonly lanes: readonly Lane[];
  readonly stopLines: readonly StopLine[];
  readonly parkedCars: readonly ParkedCar[];
  readonly types: readonly BodyType[];
  readonly cues: readonly Cue[];
  /** The designer's player markers. */
  readonly players: readonly Placed[];
  /** The level's art. Files are relative to the scene file. */
  readonly backdrops: readonly (Placed & { readonly file: string; readonly scale: number })[];
  /** What `greenwave check` would say of the scene without its models. With an error, vehicles may collide. */
  readonly problems: readonly { readonly severity: 'error' | 'warning'; readonly message: string }[];
  /** Whose map the scene was made from, for the game to show. */
  readonly credit: string | undefined;
}

/** Counts of vehicles, as `greenwave simulate --json` prints them. */
export interface Totals {
  spawned: number;
  arrived: number;
  active: number;
  removed: number;
  vehicleUpdates: number;
  meanDelay: number;
}

/** A moment of one run, held in memory. */
export interface Snapshot {
  readonly time: number;
}

/** One run of a scene. */
export interface Traffic {
  readonly level: Level;
  /** Seconds since the warm-up ended. */
  readonly time: number;
  /** Everything that is out, posed for `time`. The list is reused. */
  readonly bodies: readonly Body[];
  /** Where the cones of the closed lanes stand. The same list until a closure changes. */
  readonly cones: readonly Readonly<Point>[];
  /** The level crossings that are closing or closed, and how far their booms are down, from 0 to 1. */
  readonly barriers: readonly { readonly nodeId: string; readonly down: number }[];
  readonly totals: Totals;

  /** Moves on by a frame's time. It takes the steps that are due, and poses bodies between the last two. */
  advance(seconds: number): void;
  /** Takes one step of 0.1 s, and poses bodies at its end. */
  step(): void;
  /** Calls back after each step, until the function that it returns is called. */
  onStep(listener: () => void): () => void;

  /** The most that any of those ways may do now. From an arm to itself is that arm's crosswalk. */
  light(approach: Approach): Light;

  /** Places or moves the player, who takes over from the scene's first player marker. Undefined gives it back. */
  setPlayer(player: Omit<Obstacle, 'isPlayer'> | undefined): void;
  /** Places or moves any other obstacle, under a name of the game's choosing. Undefined takes it away. */
  setObstacle(name: string, obstacle: Obstacle | undefined): void;
  /** Call it whenever the camera moves. While there is none, the player is the focus. */
  setFocus(focus: Focus | undefined): void;

  /** Fires a cue by its name or id, whatever its trigger. */
  fire(cue: string): void;
  /** Calls back for each cue that fires, until the function that it returns is called. */
  onCue(listener: (cue: Cue) => void): () => void;

  snapshot(): Snapshot;
  /** Goes back, or forward, to a snapshot of this run. Obstacles go back with it. */
  restore(snapshot: Snapshot): void;

  /** The latest step's rows of `greenwave simulate --trace`, as CSV that goes under `TRACE_HEADER`. */
  trace(): string;
}
