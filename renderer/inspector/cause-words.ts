import type { Cause, VehicleReport } from '../../sim/protocol/frame';
import type { WaitKind } from '../../sim/protocol/why';

const ON_ROADS: Record<Cause, string> = {
  free: 'Nothing: the road is clear',
  bend: 'A bend or a speed limit',
  following: 'The vehicle ahead',
  signal: 'A traffic light',
  'giving-way': 'Giving way to other traffic',
  'no-room': 'No room beyond the junction',
  'stop-sign': 'A stop sign',
  'changing-lane': 'Waiting for a gap to change lanes',
  halting: 'Pulling in to stop',
  pedestrians: 'Waiting for people to cross',
  'letting-out': 'Letting a vehicle pull out',
  closure: 'A closed lane',
  obstacle: 'The player',
};

const ON_TRACKS: Record<Cause, string> = {
  ...ON_ROADS,
  free: 'Nothing: the track is clear',
  following: 'The train ahead',
  signal: 'A red block signal',
  'giving-way': 'A level crossing that is not yet clear',
};

/** Waits that say more than their cause does. */
export const WAIT_WORDS: Partial<Record<WaitKind, string>> = {
  barrier: 'A level crossing',
  waypoint: 'A wait at a waypoint',
};

/** What holds a vehicle's speed down, in the words of its road or track. */
export function causeWords({ cause, carrier }: Pick<VehicleReport, 'cause' | 'carrier'>, isOnTrack: boolean): string {
  if (carrier?.isHalted) return 'Calling at a stop';
  return (isOnTrack ? ON_TRACKS : ON_ROADS)[cause];
}
