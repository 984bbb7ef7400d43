// The town, a place and a citizen, as the editor sees them.
import type { Use } from '../../app/scene/types';

export const MODES = ['walk', 'car', 'transit'] as const;
export type Mode = (typeof MODES)[number];

export interface CityReport {
  /** On the town's clock, from 0 up to 24. */
  hour: number;
  citizens: number;
  /** Those asked for that the homes cannot hold, and those who would work but have no job. */
  homeless: number;
  jobless: number;
  /** How many are in each kind of place. */
  inside: Record<Use, number>;
  /** How many are travelling on the streets, by their trip's mode; and how many unseen or waiting to pull out. */
  travelling: Record<Mode, number>;
  unseen: number;
  /** Completed since time 0, seen or not. */
  trips: Record<Mode, number>;
  /** Some of the places that are full and have turned visitors away. */
  fullPlaceIds: string[];
}

export interface PlaceReport {
  capacity: number;
  /** Residents, workers, or visitors who are there or on their way. */
  taken: number;
  present: number;
  /** Visitors who found it full, since the run began. */
  turnedAway: number;
}

export interface CitizenReport {
  citizen: number;
  homeId: string;
  jobId: string | undefined;
  /** Undefined if the place has since been deleted. */
  fromId: string | undefined;
  toId: string | undefined;
  purpose: Use;
  mode: Mode;
  /** Seconds from door to door, as reckoned on setting out; undefined for a way that was not open to them. */
  seconds: Record<Mode, number | undefined>;
  hasCar: boolean;
  /** On a transit trip. */
  lineIds: string[];
}

/** As much of the town as the editor is showing. */
export interface TownReport {
  city: CityReport;
  /** Summed over the selected places. */
  places: PlaceReport | undefined;
  /** Whoever the watched car or walker is. */
  citizen: CitizenReport | undefined;
}
