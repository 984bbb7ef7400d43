// From a street map to a scene of ordinary roads: tidy the graph, shape its links, then write the records.
import { clamp } from '../maths/vectors';
import { createScene } from '../scene/complete';
import { excessLength } from '../scene/integrity';
import { LIMITS } from '../scene/limits';
import type { Scene } from '../scene/types';
import { roundOffArms } from './graph/bend-arms';
import { dropStubs, joinChains, lengthenEntrances, markEdges, partCutForks } from './graph/chains';
import { findClusters } from './graph/clusters';
import { placeControls } from './graph/controls';
import { graphOf } from './graph/from-map';
import { isJunction, removeLink, type Graph } from './graph/graph';
import { joinCluster } from './graph/join-cluster';
import { linkSignals } from './graph/linked-signals';
import { applyRestrictions, settleBannedRoutes } from './graph/restrictions';
import { buildingRecordsOf } from './records/buildings';
import { keepDrivable } from './records/drivable';
import { nameJunctions } from './records/junction-names';
import { describeHub } from './records/junctions';
import { roadRecordsOf, rounded } from './records/roads';
import { findContacts } from './shape/contacts';
import { coursesOf, easeBends, type Course } from './shape/courses';
import { setLevels } from './shape/levels';
import { makeRoom } from './shape/make-room';
import { refuseIfTooLarge, SMALLER } from './size-limits';
import { count, ImportError, type ImportOptions, type ImportReport, type StreetMap } from './street-map';

/** Enough to look alive, and few enough to flow. */
const AMBIENT = { perLaneKm: 4, min: 20, max: 10_000 };
/** Joining junctions can bring others too close, so it is done again. */
const JOINING_ROUNDS = 2;

export function buildScene(map: StreetMap, options: ImportOptions = {}): { scene: Scene; report: ImportReport } {
  const drivingSide = options.drivingSide ?? map.drivingSide;
  refuseIfTooLarge(map);
  options.onProgress?.('Joining junctions', 0);
  const graph = tidyGraphOf(map);
  if (graph.links.size === 0) throw new ImportError('the map has no roads for cars');
  options.onProgress?.('Shaping roads', 0.3);
  const courses = shapedCoursesOf(graph);
  options.onProgress?.('Fitting curves', 0.6);
  const { nodes, roads, roadTypes, arms, laneMetres } = roadRecordsOf(courses);
  for (const hub of graph.hubs) describeHub(hub, arms, drivingSide);
  const buildings = buildingRecordsOf(map.buildings, graph.leftOut);
  const settings = { drivingSide, ...(map.credit && { credit: map.credit }) };
  const scene = { ...createScene({ settings, roadTypes }), nodes, roads, buildings };
  for (const { cause } of excessLength(scene)) throw new ImportError(`${cause}. ${SMALLER}`);
  const laneKm = (laneMetres - keepDrivable(graph, scene, arms)) / 1000;
  nameJunctions(scene);
  scene.settings.ambientVehicles = clamp(Math.round(AMBIENT.perLaneKm * laneKm), AMBIENT.min, AMBIENT.max);
  const report = {
    roads: scene.roads.length,
    junctions: [...graph.hubs].filter(isJunction).length,
    signals: scene.nodes.filter(({ control }) => control === 'signal').length,
    buildings: buildings.length,
    laneKm: rounded(laneKm),
    drivingSide,
    leftOut: [...graph.leftOut].map(([what, count]) => ({ what, count })).sort((a, b) => b.count - a.count),
  };
  return { scene, report };
}

function tidyGraphOf(map: StreetMap): Graph {
  const { graph, sources } = graphOf(map);
  applyRestrictions(graph, map.restrictions, sources);
  placeControls(graph, sources);
  const joined = [...sources.hubOf].flatMap(([{ isJoined }, hub]) => (isJoined ? [hub] : []));
  partCutForks(graph);
  markEdges(graph);
  joinChains(graph);
  joined.forEach(roundOffArms);
  dropStubs(graph);
  joinChains(graph);
  lengthenEntrances(graph);
  for (let round = 0; round < JOINING_ROUNDS; round++) {
    for (const cluster of findClusters(graph)) joinCluster(graph, cluster);
    joinChains(graph);
  }
  settleBannedRoutes(graph);
  for (const hub of graph.hubs) {
    while (hub.ends.length > LIMITS.roadsAtNode) {
      removeLink(graph, hub.ends.at(-1)!.link);
      count(graph.leftOut, `roads past the limit of ${LIMITS.roadsAtNode} at one junction`);
    }
  }
  linkSignals(graph);
  return graph;
}

function shapedCoursesOf(graph: Graph): Course[] {
  const courses = coursesOf(graph);
  courses.forEach(easeBends);
  makeRoom(setLevels(courses, findContacts(courses), graph.leftOut));
  courses.forEach(easeBends);
  return courses;
}
