// All that routing derives from a scene and its network. The costly parts last as long as the lanes do.
import { preferringEdges } from '../../app/network/map-edges';
import type { LaneNetwork, NetworkLane } from '../../app/network/types';
import { mayUse } from '../../app/scene/access';
import { isTrain } from '../../app/scene/trains';
import type { Access, Scene } from '../../app/scene/types';
import { lookAheadTable, POINTS_PER_SECOND } from '../../app/signals/look-ahead';
import { NONE } from '../state/table';
import { FAR } from './landmarks';
import type { Query } from './search';
import { countNodes, segmentsOf, type Segments } from './segments';

type LookAhead = Pick<Query, 'redPoints' | 'redReach'>;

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
  /** By the limits that keep a type out, for the latest `weights`. */
  graphs: Map<string, Segments>;
  weights: string;
  lanes: NetworkLane[];
  /** The last network's, to take unchanged segments from. */
  earlier: Pick<Survey, 'graphs' | 'weights' | 'lanes'> | undefined;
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
  private readonly lookAheads: Record<'road' | 'rail', LookAhead>;
  private readonly survey: Survey;
  private readonly byType: Segments[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly network: LaneNetwork,
    before?: Router,
  ) {
    const { lanes, nodeIds } = network;
    if (!surveys.has(lanes)) surveys.set(lanes, surveyOf(network, before?.survey));
    this.survey = surveys.get(lanes)!;
    ({ nodes: this.nodes, arrivals: this.arrivals } = this.survey);
    this.hasLimits = this.survey.limits.length > 0;
    this.exits = preferringEdges(scene, this.survey.roadEnds, (exit) => nodeIds[exit]);
    this.trackExits = preferringEdges(scene, this.survey.trackEnds, (exit) => nodeIds[exit]);
    this.entrances = preferringEdges(scene, this.survey.deadStarts, (lane) => lanes[lane].road?.fromNode);
    const { routing } = scene.settings;
    const scaled = (scale: number) => lookAheadTable(routing).map((points) => Math.round(points * scale));
    this.lookAheads = {
      road: {
        redPoints: scaled(routing.roadSignals),
        redReach: Math.round(POINTS_PER_SECOND * routing.roadSignalSeconds),
      },
      rail: { redPoints: scaled(1), redReach: FAR },
    };
  }

  /** A block signal does not turn green by itself, so it costs more, and however far off it is. */
  lookAheadOf(type: number): LookAhead {
    return isTrain(this.scene.vehicleTypes[type]) ? this.lookAheads.rail : this.lookAheads.road;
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
    const weights = [distance, junction, signal, turn, turnAcross, laneChange, scene.settings.drivingSide].join();
    if (survey.weights !== weights) Object.assign(survey, { weights, graphs: new Map() });
    const isRail = isTrain(scene.vehicleTypes[type]);
    const key = JSON.stringify([isRail, survey.limits.filter((access) => !this.isOpen({ access, isRail }, type))]);
    if (!survey.graphs.has(key)) {
      const { earlier } = survey;
      // Block signals can be renumbered while their tracks stay the same.
      const segments = !isRail && earlier?.weights === weights ? earlier.graphs.get(key) : undefined;
      const isOpen = (lane: NetworkLane) => this.isOpen(lane, type);
      survey.graphs.set(
        key,
        segmentsOf(network, scene.settings, isOpen, segments && { segments, lanes: earlier!.lanes }),
      );
    }
    return survey.graphs.get(key)!;
  }
}

function surveyOf({ lanes, nodeIds, exits }: LaneNetwork, before: Survey | undefined): Survey {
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
  const earlier = before?.graphs.size
    ? { graphs: before.graphs, weights: before.weights, lanes: before.lanes }
    : before?.earlier;
  // Its lanes keep their survey alive, which would keep the one before, and so every network that there has been.
  if (before) before.earlier = undefined;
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
    lanes,
    earlier,
  };
}
