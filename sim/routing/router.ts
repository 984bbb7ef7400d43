// All that routing derives from a scene and its network. The costly parts last as long as the lanes do.
import type { LaneNetwork, NetworkLane } from '../../app/network/types';
import { mayUse } from '../../app/scene/access';
import { findById } from '../../app/scene/lookup';
import { isTrain } from '../../app/scene/trains';
import type { Access, Scene } from '../../app/scene/types';
import { lookAheadTable } from '../../app/signals/look-ahead';
import { NONE } from '../state/table';
import { countNodes, segmentsOf, type Segments } from './segments';

interface Survey {
  nodes: number;
  /** By road node, the lanes that arrive there. */
  arrivals: number[][];
  /** The distinct limits on lanes. */
  limits: Access[];
  /** The lanes that roads and paths begin with, and the nodes at which roads and tracks end. */
  deadStarts: number[];
  roadEnds: number[];
  trackEnds: number[];
  /** By the limits that are passed, for the latest `weights`. */
  graphs: Map<string, Segments>;
  weights: string;
}

const surveys = new WeakMap<NetworkLane[], Survey>();

export class Router {
  readonly nodes: number;
  readonly arrivals: number[][];
  readonly hasLimits: boolean;
  /** The road nodes at which traffic with no set destination leaves, and the lanes by which ambient traffic enters. */
  readonly exits: number[];
  readonly entrances: number[];
  private readonly trackExits: number[];
  private readonly redPoints: { road: number[]; rail: number[] };
  private readonly survey: Survey;
  private readonly byType: Segments[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly network: LaneNetwork,
  ) {
    const { lanes, nodeIds } = network;
    if (!surveys.has(lanes)) surveys.set(lanes, surveyOf(network));
    this.survey = surveys.get(lanes)!;
    ({ nodes: this.nodes, arrivals: this.arrivals } = this.survey);
    this.hasLimits = this.survey.limits.length > 0;
    const isEdge = (nodeId: string | undefined) => nodeId === undefined || findById(scene.nodes, nodeId)!.isEdge;
    this.exits = preferring(this.survey.roadEnds, (exit) => isEdge(nodeIds[exit]));
    this.trackExits = preferring(this.survey.trackEnds, (exit) => isEdge(nodeIds[exit]));
    this.entrances = preferring(this.survey.deadStarts, (lane) => isEdge(lanes[lane].road?.fromNode));
    const { routing } = scene.settings;
    const scaled = (scale: number) => lookAheadTable(routing).map((points) => Math.round(points * scale));
    this.redPoints = { road: scaled(routing.roadSignals), rail: scaled(1) };
  }

  /** What each of the signals ahead costs if it is red. A block signal does not turn green by itself, so it costs more. */
  redPointsFor(type: number): number[] {
    return isTrain(this.scene.vehicleTypes[type]) ? this.redPoints.rail : this.redPoints.road;
  }

  exitsFor(type: number): number[] {
    return isTrain(this.scene.vehicleTypes[type]) ? this.trackExits : this.exits;
  }

  /** Types that may use the same lanes share a graph. */
  segmentsFor(type: number): Segments {
    return (this.byType[type] ??= this.findSegments(type));
  }

  isOpen(lane: Pick<NetworkLane, 'access' | 'isRail'>, type: number): boolean {
    return mayUse(lane, this.scene.vehicleTypes[type]);
  }

  private findSegments(type: number): Segments {
    const { survey, network, scene } = this;
    const { distance, junction, signal, turn, turnAcross, laneChange } = scene.settings.routing;
    const weights = [distance, junction, signal, turn, turnAcross, laneChange].join();
    if (survey.weights !== weights) Object.assign(survey, { weights, graphs: new Map() });
    const isRail = isTrain(scene.vehicleTypes[type]);
    const key = [isRail, ...survey.limits.map((access) => this.isOpen({ access, isRail }, type))].map(Number).join('');
    if (!survey.graphs.has(key)) {
      survey.graphs.set(
        key,
        segmentsOf(network, scene.settings, (lane) => this.isOpen(lane, type)),
      );
    }
    return survey.graphs.get(key)!;
  }
}

function preferring(all: number[], isPreferred: (each: number) => boolean | undefined): number[] {
  const preferred = all.filter(isPreferred);
  return preferred.length > 0 ? preferred : all;
}

function surveyOf({ lanes, nodeIds, exits }: LaneNetwork): Survey {
  const nodes = countNodes(lanes);
  const arrivals = nodeIds.map((): number[] => []);
  const limits = new Map<string, Access>();
  const deadStarts: number[] = [];
  const trackEnds = new Set<number>();
  for (let lane = 0; lane < nodes; lane++) {
    const { endNode, access, previous, next, isRail } = lanes[lane];
    if (endNode !== NONE) arrivals[endNode].push(lane);
    if (access) limits.set(JSON.stringify(access), access);
    if (previous.length === 0 && !isRail) deadStarts.push(lane);
    if (next.length === 0 && isRail) trackEnds.add(endNode);
  }
  const roadEnds = exits.filter((exit) => arrivals[exit].some((lane) => !lanes[lane].isRail));
  return {
    nodes,
    arrivals,
    limits: [...limits.values()],
    deadStarts,
    roadEnds,
    trackEnds: [...trackEnds],
    graphs: new Map(),
    weights: '',
  };
}
