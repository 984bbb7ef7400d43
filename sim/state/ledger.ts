// Who is on each lane, and who has a claim on each gate. An entry ties one vehicle to one place, and is linked both
// into that place's queue and into that vehicle's own list.
import { grown, NONE, takeSlot } from './table';
import type { Vehicles } from './vehicles';

export type Ledger = ReturnType<typeof createLedger>;

export function createLedger(places: number) {
  return {
    entries: {
      top: 0,
      capacity: 0,
      free: [] as number[],
      vehicle: new Int32Array(),
      place: new Int32Array(),
      /** The vehicle's odometer at the start of the place's lane. */
      origin: new Float64Array(),
      /** Its neighbours in the place's queue. */
      ahead: new Int32Array(),
      behind: new Int32Array(),
      /** The same vehicle's next entry along its route. */
      later: new Int32Array(),

      /** Claims only: the vehicle's hop on that lane, its turn, and the odometer that it must be able to reach. */
      hop: new Int32Array(),
      ticket: new Float64Array(),
      needed: new Float64Array(),
      /** The odometer at the gate's line, and the light that the vehicle obeys there. */
      line: new Float64Array(),
      light: new Int32Array(),
      /** And at its end. */
      end: new Float64Array(),
      /** Set once no earlier claim is in its way. Later ones never can be, so it stays set. */
      isFirst: new Uint8Array(),
    },
    /** By place. */
    front: new Int32Array(places).fill(NONE),
    back: new Int32Array(places).fill(NONE),
    /** By vehicle. */
    oldest: new Int32Array(),
    newest: new Int32Array(),
  };
}

export function openAccount(ledger: Ledger, vehicle: number): void {
  if (vehicle >= ledger.oldest.length) {
    ledger.oldest = grown(ledger.oldest, vehicle * 2 + 64);
    ledger.newest = grown(ledger.newest, vehicle * 2 + 64);
  }
  ledger.oldest[vehicle] = ledger.newest[vehicle] = NONE;
}

/** The `later` of an entry that is in no vehicle's list. */
const ALONE = -2;

/** Adds a vehicle's newest entry behind `ahead`, which by default is the back of the queue. */
export function enter(
  ledger: Ledger,
  vehicle: number,
  place: number,
  origin: number,
  ahead = ledger.back[place],
): number {
  const entry = enterAlone(ledger, vehicle, place, origin, ahead);
  ledger.entries.later[entry] = NONE;
  if (ledger.newest[vehicle] === NONE) ledger.oldest[vehicle] = entry;
  else ledger.entries.later[ledger.newest[vehicle]] = entry;
  ledger.newest[vehicle] = entry;
  return entry;
}

/** Adds an entry to a place's queue only. Whoever makes one must release it. */
export function enterAlone(ledger: Ledger, vehicle: number, place: number, origin: number, ahead: number): number {
  const { entries } = ledger;
  const entry = takeSlot(entries);
  const behind = ahead === NONE ? ledger.front[place] : entries.behind[ahead];
  entries.vehicle[entry] = vehicle;
  entries.place[entry] = place;
  entries.origin[entry] = origin;
  entries.later[entry] = ALONE;
  link(ledger, place, ahead, entry);
  link(ledger, place, entry, behind);
  return entry;
}

/** The hindmost entry of a place whose vehicle's nose is past a distance along the lane. */
export function lastEntryPast(
  { entries, back }: Ledger,
  { odometer }: Vehicles,
  place: number,
  distance: number,
): number {
  let entry = back[place];
  while (entry !== NONE && odometer[entries.vehicle[entry]] - entries.origin[entry] <= distance)
    entry = entries.ahead[entry];
  return entry;
}

export function dropOldest(ledger: Ledger, vehicle: number): void {
  const entry = ledger.oldest[vehicle];
  ledger.oldest[vehicle] = ledger.entries.later[entry];
  if (ledger.newest[vehicle] === entry) ledger.newest[vehicle] = NONE;
  release(ledger, entry);
}

/** Drops one of a vehicle's entries and all its later ones. */
export function dropFrom(ledger: Ledger, vehicle: number, first: number): void {
  const { later } = ledger.entries;
  let kept = NONE;
  for (let entry = ledger.oldest[vehicle]; entry !== first; entry = later[entry]) kept = entry;
  for (let entry = first; entry !== NONE; entry = later[entry]) release(ledger, entry);
  if (kept === NONE) ledger.oldest[vehicle] = NONE;
  else later[kept] = NONE;
  ledger.newest[vehicle] = kept;
}

export function release(ledger: Ledger, entry: number): void {
  const { entries } = ledger;
  link(ledger, entries.place[entry], entries.ahead[entry], entries.behind[entry]);
  entries.place[entry] = NONE;
  entries.free.push(entry);
}

function link({ entries, front, back }: Ledger, place: number, ahead: number, behind: number): void {
  if (ahead === NONE) front[place] = behind;
  else entries.behind[ahead] = behind;
  if (behind === NONE) back[place] = ahead;
  else entries.ahead[behind] = ahead;
}
