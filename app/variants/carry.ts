// Takes values that were out of sight through a structural edit: they follow split roads and merged nodes, lose their
// references to what has gone, and go with their objects.
import isEqual from 'fast-deep-equal';
import { withoutDanglers } from '../edits/references';
import { admitArms, armLanes, armsWithNewTraffic, withArms } from '../edits/roads/arms';
import { replaced } from '../edits/roads/lines';
import { heirOf } from '../edits/roads/overrides';
import { reversedParking } from '../parking/strip';
import { listChanges, sameItems } from '../scene/list-changes';
import { findById } from '../scene/lookup';
import type { MixEntry, Override, Parking, Road, Scene } from '../scene/types';
import { isReversed, piecesOf, renamedArms } from './heirs';
import { overrideOf, ownerIn, slotKey, valueIn, withOverrides, withValue, type Values } from './overrides';

const NAMING_ARMS = ['signal', 'bans', 'majorArms'];

/** The same list if nothing in it had to change. */
export function carried(overrides: Override[], before: Scene, after: Scene): Override[] {
  let added: Road[] | undefined;
  const newRoads = () =>
    (added ??= listChanges(before.roads, after.roads).come.filter(({ id }) => !findById(before.roads, id)));
  let taken: Set<string> | undefined;
  const takesFreeSlot = (heir: Override) => {
    taken ??= new Set(overrides.map(slotKey));
    const isFree = !taken.has(slotKey(heir));
    taken.add(slotKey(heir));
    return isFree;
  };

  const next = overrides.flatMap((override) => {
    const heirs = heirIds(override, before, after, newRoads).map((id) => ({ ...override, id }));
    return [override, ...heirs.filter(takesFreeSlot)]
      .filter((each) => ownerIn(after, each))
      .map((each) => withNewValue(each, mendedValue(each, override.id!, before, after)));
  });
  const sound = withoutLostTargets(next, after);
  return sameItems(sound, overrides) ? overrides : sound;
}

function withoutLostTargets(overrides: Override[], after: Scene): Override[] {
  const isOfCue = ({ kind }: Override) => kind === 'cues';
  if (!overrides.some(isOfCue)) return overrides;
  const scene = withoutDanglers(withOverrides(after, overrides.filter(isOfCue)));
  return overrides.map((each) => (isOfCue(each) ? withNewValue(each, valueIn(scene, each)) : each));
}

const withNewValue = (override: Override, value: unknown): Override =>
  isEqual(value, override.value) ? override : overrideOf(override, value);

function heirIds(override: Override, before: Scene, after: Scene, newRoads: () => Road[]): string[] {
  const { kind, id = '' } = override;
  if (kind === 'roads') return piecesOf(before, after, id, newRoads).map((road) => road.id);
  const merged = kind === 'nodes' && !findById(after.nodes, id) && findById(before.nodes, id);
  const heir = merged && heirOf(merged, before, after);
  if (!heir) return [];
  const slot = { ...override, id: heir.id };
  return isEqual(valueIn(before, slot), valueIn(after, slot)) ? [] : [heir.id];
}

function mendedValue(override: Override, formerId: string, before: Scene, after: Scene): unknown {
  const { kind, key, value } = override;
  if (value === undefined) return value;
  if (kind === 'nodes' && NAMING_ARMS.includes(key)) return withNewArms(override, formerId, before, after);
  if (key === 'parking' && isReversed(before, after, override)) return reversedParking(value as Parking);
  if (key === 'vehicle') return findById(after.vehicleTypes, value as string) ? value : valueIn(after, override);
  if (kind === 'spawners' && key === 'to') {
    const left = (value as string[]).filter((id) => findById(after.nodes, id));
    return left.length > 0 || isEqual(left, value) ? left : undefined;
  }
  if (kind === 'spawners' && key === 'vehicles') {
    const left = (value as MixEntry[]).filter(({ type }) => findById(after.vehicleTypes, type));
    return left.some(({ weight }) => weight > 0) || isEqual(left, value) ? left : [];
  }
  return value;
}

function withNewArms({ id = '', key, value }: Override, formerId: string, before: Scene, after: Scene): unknown {
  if ((['roads', 'roadTypes', 'paths'] as const).every((list) => before[list] === after[list])) return value;
  const [oldLanes, lanes] = [armLanes(before, formerId), armLanes(after, id)];
  if (isEqual([...oldLanes], [...lanes])) return value;
  const [old, now] = [[...oldLanes.keys()], [...lanes.keys()]];
  const [lost, gained] = [old.filter((arm) => !now.includes(arm)), now.filter((arm) => !old.includes(arm))];
  const names = id === formerId ? renamedArms(before, after, id, lost, gained) : new Map<string, string>();
  const shown = findById(after.nodes, id)!;
  const bare = { id, position: shown.position, control: shown.control };
  const node = withArms(withValue(bare, key, value), (arm) => (now.includes(arm) ? arm : names.get(arm)));
  const renamed = new Map([...oldLanes].map(([arm, counts]) => [names.get(arm) ?? arm, counts]));
  const fresh = armsWithNewTraffic(renamed, lanes);
  const admitted = admitArms({ ...after, nodes: replaced(after.nodes, [node]) }, id, fresh);
  return (findById(admitted.nodes, id) as Values)[key];
}
