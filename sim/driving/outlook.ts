// What one driver makes of the road ahead. Each thing seen lowers the acceleration, the clearance or the room, and
// the lowest stands. One object serves every driver in turn, so that looking allocates nothing.
import { TIME_GAPS } from '../cast/manners';
import { STEP_SECONDS } from '../protocol/frame';
import { NONE } from '../state/table';
import { CAUSE, type Vehicles } from '../state/vehicles';
import { DETAIL } from '../state/waits';

/** Left to the vehicle in front, and to a line, when standing. */
export const STANDING_GAP = 2;
export const LINE_GAP = 1;
const SHORTEST_TIME_GAP = 0.3;
export const COMFORTABLE_BRAKING = 2.6;
export const EMERGENCY_BRAKING = 8;
/** This near to where it means to stop, a driver does not edge any closer. */
const ARRIVED = 0.15;
const EASING_OFF = 2;
const BEND_BRAKING_LIMIT = 3.5;
/** A driver with nothing to attend to, in a queue or on an open road, looks up this often: its time to react. */
export const DOZE_STEPS = 4;
/** And one with nothing ahead for some way, this often. */
export const CRUISE_STEPS = 8;
/** How long a driver takes to settle on a bend's speed. */
export const BEND_RESPONSE_SECONDS = 0.5;
/** A little more than the speed for a bend ahead can fall in `CRUISE_STEPS`. */
const BEND_MARGIN = 2;

const [FREE, BEND, NO_DETAIL] = [CAUSE.free, CAUSE.bend, DETAIL.none];

/** Metres ahead that a driver watches: a gentle stop, and some more. */
export const lookAheadDistance = (speed: number): number => (speed * speed) / 4 + 1.5 * speed + 20;

/** A driver asks to pass just before it would have to ease off for the line. */
export const askingDistance = (speed: number): number => (speed * speed) / 3.6 + 8;

/** Why a driver may not pass a line. */
export interface Refusal {
  cause: number;
  blocker: number;
  detail: number;
  subject: number;
}

/** Its measures start as fractions, so that the runtime stores them as such from the first. */
class Outlook {
  vehicle = NONE;
  speed = 0.5;
  maxAcceleration = 0.5;
  driver = 0;
  horizon = 0.5;
  /** The nose's distance along the lane being looked at; negative for a lane still to come. */
  nose = 0.5;

  acceleration = 0.5;
  cause = FREE;
  blocker = NONE;
  detail: number = NO_DETAIL;
  subject = NONE;
  freeSpeed = 0.5;
  seesBend = false;
  /** Metres to the nearest thing that must not be touched. */
  clearance = 0.5;
  /** Metres that it is sure to go before other vehicles make it stand, and the vehicle that would. */
  room = 0.5;
  roomBlocker = NONE;

  begin(vehicles: Vehicles, vehicle: number): void {
    this.vehicle = vehicle;
    this.speed = vehicles.speed[vehicle];
    this.maxAcceleration = vehicles.maxAcceleration[vehicle];
    this.driver = vehicles.driver[vehicle];
    this.horizon = lookAheadDistance(this.speed);
    this.freeSpeed = vehicles.cruisingSpeed[vehicle];
    this.acceleration = this.clearance = this.room = Infinity;
    this.cause = FREE;
    this.seesBend = false;
    this.detail = NO_DETAIL;
    this.blocker = this.roomBlocker = NONE;
  }

  /** The Intelligent Driver Model's free-road term. */
  cruise(): void {
    const ratio = this.speed / this.freeSpeed;
    const wanted = this.maxAcceleration * (1 - ratio * ratio * ratio * ratio);
    this.acceleration = Math.max(
      -EASING_OFF,
      Math.min(wanted, Math.abs(this.freeSpeed - this.speed) / (CRUISE_STEPS * STEP_SECONDS)),
    );
  }

  /** Whether a bend's speed could come to matter before a cruising driver next decides. */
  heeds(bendSpeed: number): boolean {
    return bendSpeed < Math.max(this.speed, this.freeSpeed) + BEND_MARGIN;
  }

  keepBelow(bendSpeed: number): void {
    if (!this.heeds(bendSpeed)) return;
    this.seesBend = true;
    if (bendSpeed < this.freeSpeed) this.freeSpeed = bendSpeed;
    this.limit(Math.max(-BEND_BRAKING_LIMIT, (bendSpeed - this.speed) / BEND_RESPONSE_SECONDS), BEND, NONE);
  }

  limit(acceleration: number, cause: number, blocker: number): void {
    if (acceleration >= this.acceleration) return;
    this.acceleration = acceleration;
    this.cause = cause;
    this.blocker = blocker;
  }

  /** Comes after every other limit but a halt, so that its detail is never left over from one that was outdone. */
  limitAtLine(acceleration: number, refusal: Refusal): void {
    if (acceleration >= this.acceleration) return;
    this.limit(acceleration, refusal.cause, refusal.blocker);
    this.detail = refusal.detail;
    this.subject = refusal.subject;
  }

  limitRoom(room: number, blocker: number): void {
    if (room >= this.room) return;
    this.room = room;
    this.roomBlocker = blocker;
  }

  /** The model's term for a leader. Taking the lesser of the two terms, not their sum, is the variant called IDM+. */
  following(gap: number, leaderSpeed: number): number {
    if (gap < 0.1) return -Infinity;
    const { speed, maxAcceleration } = this;
    const closing = (speed * (speed - leaderSpeed)) / (2 * Math.sqrt(maxAcceleration * COMFORTABLE_BRAKING));
    const crowding = (STANDING_GAP + Math.max(0, speed * TIME_GAPS[this.driver] + closing)) / gap;
    return maxAcceleration * (1 - crowding * crowding);
  }

  /** For a fixed point: drives on until a comfortable stop is only just possible, then brakes evenly. */
  stopping(distance: number, comfortable = COMFORTABLE_BRAKING): number {
    const { speed, maxAcceleration } = this;
    const braking = distance > ARRIVED ? (speed * speed) / (2 * distance) : Infinity;
    if (braking >= comfortable) {
      // Caught out, a driver uses up some of the gap to the line before braking harder.
      const urgent = (speed * speed) / (2 * Math.max(0.05, distance + 0.7 * LINE_GAP));
      return -Math.min(speed / STEP_SECONDS, Math.max(comfortable, urgent));
    }
    const share = braking / comfortable;
    return maxAcceleration - (maxAcceleration + comfortable) * share * share * share;
  }
}

export const outlook = new Outlook();

/** The model would let the driver in the outlook appear right on the bumper of a faster leader; no one would. */
export const isTooClose = (gap: number): boolean => gap < LINE_GAP + SHORTEST_TIME_GAP * outlook.speed;
