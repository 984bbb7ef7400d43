// Turn restrictions. One through a single hub bans a move; one along a way is a banned route, which can be kept only
// once its hubs are joined into one, or where a ban at one of them says the same.
import { addTo } from '../../maths/lists';
import { count, type MapRestriction, type MapWay } from '../street-map';
import { endsOfWay, type Sources } from './from-map';
import { farEnd, lanesIn, type End, type Graph } from './graph';

export function applyRestrictions(graph: Graph, restrictions: MapRestriction[], sources: Sources): void {
  const linksOf = new Map<MapWay, End[]>();
  for (const [link, way] of sources.wayOf) for (const end of link.ends) addTo(linksOf, way, end);

  function routesOn(route: End[], arrival: End, via: MapWay[], to: MapWay): End[][] {
    const passed = route.slice(1).map(({ link }) => link);
    const isThrough = via.every((way) => passed.some((link) => sources.wayOf.get(link) === way));
    const exits = isThrough ? endsOfWay(sources, arrival.hub, to).filter((exit) => exit !== arrival) : [];
    if (exits.length > 0) return exits.map((exit) => [...route, exit]);
    const next = [...arrival.moves.keys()].find(
      ({ link }) => via.includes(sources.wayOf.get(link)!) && !passed.includes(link),
    );
    return next ? routesOn([...route, next], farEnd(next), via, to) : [];
  }

  const found = restrictions.map(({ kind, from, via, to }) => {
    const entries = Array.isArray(via) ? (linksOf.get(from) ?? []) : endsOfWay(sources, sources.hubOf.get(via), from);
    const routes = entries
      .filter((entry) => lanesIn(entry).length > 0)
      .flatMap((entry) => routesOn([entry], entry, Array.isArray(via) ? via : [], to));
    // No one turns back along the road that they came by in any case.
    if (routes.length === 0 && from !== to) count(graph.leftOut, 'turn restrictions whose roads do not meet');
    return { kind, routes: from === to && !Array.isArray(via) ? [] : routes };
  });
  for (const { kind, routes } of found) {
    for (const route of kind === 'no' ? routes : routes.flatMap((route) => strayingsFrom(route, routes))) {
      if (route.length === 2) route[0].moves.delete(route[1]);
      else graph.bannedRoutes.push(route);
    }
  }
}

const arrivalBefore = (route: End[], step: number): End => (step === 1 ? route[0] : farEnd(route[step - 1]));

/** Every way of leaving a route that is not on another of the `allowed`. */
function strayingsFrom(route: End[], allowed: End[][]): End[][] {
  return route.slice(1).flatMap((_, before) => {
    const exits = [...arrivalBefore(route, before + 1).moves.keys()];
    const isAllowed = (exit: End) => allowed.some((other) => other[0] === route[0] && other[before + 1] === exit);
    return exits.filter((exit) => !isAllowed(exit)).map((exit) => [...route.slice(0, before + 1), exit]);
  });
}

/** Bans each banned route that is left at the one hub where that stops no other journey, if there is one. */
export function settleBannedRoutes(graph: Graph): void {
  for (const route of graph.bannedRoutes) {
    const steps = route.slice(1).map((exit, before) => ({ entry: arrivalBefore(route, before + 1), exit }));
    if (!steps.every(({ entry, exit }) => entry.moves.has(exit))) continue;
    const hasOtherSource = ({ entry, exit }: (typeof steps)[number]) =>
      entry.hub.ends.some((other) => other !== entry && other.moves.has(exit));
    const step = steps.find(
      (_, at) =>
        !steps.slice(0, at).some(hasOtherSource) && steps.slice(at + 1).every(({ entry }) => entry.moves.size === 1),
    );
    if (step) step.entry.moves.delete(step.exit);
    else count(graph.leftOut, 'turn restrictions that span junctions too far apart to join');
  }
  graph.bannedRoutes = [];
}
