import { CAUSES, type Cause } from '../protocol/frame';

export const CAUSE = Object.fromEntries(CAUSES.map((cause, index) => [cause, index])) as Record<Cause, number>;

/** The `spawner` of a vehicle on a random trip, and of one whose spawner has been deleted. */
export const AMBIENT = -1;
export const ORPHAN = -2;
/** And of those on errands. */
export const CITIZEN = -3;
export const TRANSIT = -4;
export const HERO = -5;

export type Vehicles = ReturnType<typeof createVehicles>;

/** Positions are odometer readings, which stay comparable however many lanes a vehicle spans. */
export function createVehicles() {
  return {
    top: 0,
    capacity: 0,
    free: [] as number[],

    /** 0 in a free slot. */
    id: new Float64Array(),
    type: new Int32Array(),
    spawner: new Int32Array(),
    /** The driver's own random stream, which settles each fork. */
    seed: new Int32Array(),
    /** The node that it drives to, or NONE; and a turn that it has given up on. */
    destination: new Int32Array(),
    shunned: new Int32Array(),
    /** Its hop on the first lane of its route, and the hop up to which it takes that route's very lanes. */
    routeHop: new Int32Array(),
    pinnedHop: new Int32Array(),
    /** The points of delay that it expects on the rest of its route. */
    expectedDelay: new Int32Array(),
    /** The search that it is waiting for, if not 0. */
    request: new Uint8Array(),
    /** On an errand: its sender's number for it, the odometer at its halt once that is near, and whether it is there. */
    owner: new Int32Array(),
    haltAt: new Float64Array(),
    isHalted: new Uint8Array(),
    bornAt: new Int32Array(),
    /** Where in its spawner's range of speeds the driver lies, from 0 to 1. */
    haste: new Float64Array(),
    /** Its preset's place in `DRIVERS`. */
    driver: new Uint8Array(),

    length: new Float64Array(),
    isLarge: new Uint8Array(),
    isTrain: new Uint8Array(),
    cruisingSpeed: new Float64Array(),
    /** The same, on a path with no speed limit. */
    pathSpeed: new Float64Array(),
    maxAcceleration: new Float64Array(),
    expiresAt: new Float64Array(),

    /** Of the nose. */
    odometer: new Float64Array(),
    speed: new Float64Array(),
    /** Lanes left behind so far. */
    hop: new Int32Array(),
    /** The lane that it takes next, kept because it is needed at every step. */
    onward: new Int32Array(),

    /** The odometer at which it next enters or leaves a lane or a gate. */
    nextBoundary: new Float64Array(),

    /** The first gate on its route that it has no claim on, the odometer at that lane's start, and its hop there. */
    nextGate: new Int32Array(),
    nextGateOrigin: new Float64Array(),
    nextGateHop: new Int32Array(),
    /** The light that it will obey there, as an index into the lights of all signals, or NONE. */
    nextLight: new Int32Array(),
    /** The odometer at that gate's line; with no gate in sight, at which to look again. */
    nextLine: new Float64Array(),
    /** Set while that gate is off its route, as it is from the wrong lane. */
    isAstray: new Uint8Array(),
    /** What last refused it there: a light or NONE; or a vehicle, with its reach then, until the step given. */
    awaitedLight: new Int32Array(),
    awaitedVehicle: new Int32Array(),
    awaitedReach: new Float64Array(),
    asksAgainAt: new Int32Array(),

    /** During a change of lane: its visit on the old lane, how far right of the new one it began, and the S's extent. */
    ghost: new Int32Array(),
    sideways: new Float64Array(),
    slideStart: new Float64Array(),
    slideLength: new Float64Array(),
    /** The step at which it next thinks about changing lanes. */
    nextLookAt: new Int32Array(),
    /** Bits by place on its road: the lanes that it may move to, those that suit its route, and those that would do. */
    openLanes: new Uint8Array(),
    goodLanes: new Uint8Array(),
    usableLanes: new Uint8Array(),
    /** The hop at which it last looked for a detour. */
    detourHop: new Int32Array(),
    /** While it needs another lane: 1 if that is further from the kerb or −1, and the odometer at which it will wait. */
    wantedSide: new Int32Array(),
    holdAt: new Float64Array(),
    /** A driver in the next lane that it hangs back for, until when, and what turns that one's odometer into its own. */
    lettingIn: new Int32Array(),
    lettingInUntil: new Float64Array(),
    lettingInOffset: new Float64Array(),

    /** The step at which it next decides. Until then it keeps its acceleration. */
    decidesAt: new Int32Array(),
    /** The light that it stands at, or NONE. */
    restsAtLight: new Int32Array(),
    acceleration: new Float64Array(),
    /** Metres that it can go without touching anything. */
    clearance: new Float64Array(),
    /** The odometer that it is sure to reach before it may have to stand. Room beyond a gate is counted from this. */
    reach: new Float64Array(),
    /** The vehicle that limits its reach, or NONE if a line does. */
    roomBlocker: new Int32Array(),
    /** The speed that it would have with the road to itself. */
    freeSpeed: new Float64Array(),
    cause: new Uint8Array(),
    /** The slot of the vehicle that it is waiting for. */
    blocker: new Int32Array(),
    /** Of its last decision at a crawl: the step, one of `DETAIL`, and that detail's subject. */
    notedAt: new Int32Array(),
    detail: new Uint8Array(),
    subject: new Int32Array(),
    /** Until this step it may enter a junction that it cannot clear, to break a gridlock. */
    pushesInUntil: new Float64Array(),
    standingSteps: new Int32Array(),
    /** Set from being held up until it is back to its free speed. */
    isDelayed: new Uint8Array(),
  };
}
