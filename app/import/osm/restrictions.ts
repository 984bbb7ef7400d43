import { count, type MapNode, type MapRestriction, type MapWay, type Tally } from '../street-map';
import type { OsmFile } from './elements';

/** The turn restrictions that bind cars at all hours. `pieces` holds what became of each way. */
export function restrictionsOf(
  { relations }: OsmFile,
  pieces: Map<number, MapWay[]>,
  nodes: Map<number, MapNode>,
  leftOut: Tally,
): MapRestriction[] {
  return [...relations]
    .sort(([a], [b]) => a - b)
    .flatMap(([, { tags, members }]): MapRestriction[] => {
      if (!tags?.type?.startsWith('restriction')) return [];
      const rule = tags['restriction:motorcar'] ?? tags['restriction:motor_vehicle'] ?? tags.restriction ?? '';
      const kind = rule.startsWith('only_') ? 'only' : rule.startsWith('no_') ? 'no' : undefined;
      if (!kind || rule.endsWith('_on_red') || tags.except?.includes('motorcar') || tags.hour_on || tags.day_on) {
        count(leftOut, 'turn restrictions for some hours or some vehicles only');
        return [];
      }
      const refsOf = (role: string, type: string) =>
        members.filter((member) => member.role === role && member.type === type).map(({ ref }) => ref);
      const [from, to, viaWays] = ['from', 'to', 'via'].map((role) =>
        refsOf(role, 'way').flatMap((ref) => pieces.get(ref) ?? []),
      );
      const via = viaWays.length > 0 ? viaWays : nodes.get(refsOf('via', 'node')[0]);
      if (via && from.length > 0 && to.length > 0)
        return from.flatMap((start) => to.map((end) => ({ kind, from: start, via, to: end })));
      count(leftOut, 'turn restrictions on roads that are not in the scene');
      return [];
    });
}
