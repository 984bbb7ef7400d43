// What a SUMO network file says, gathered element by element. Its +Y is north, which is our −Z.
import { addTo } from '../../maths/lists';
import type { Point } from '../../scene/types';
import { ImportError } from '../street-map';

type Attributes = Record<string, string | undefined>;

export interface Lane {
  allow?: string;
  disallow?: string;
  speed: number;
  width: number;
  /** Its middle, from where one junction ends to where the next begins. */
  shape: Point[];
}

/** One direction of a road. */
export interface Edge {
  id: string;
  from: string;
  to: string;
  name?: string;
  type: string;
  /** From the kerb inward, on whichever side traffic keeps. */
  lanes: Lane[];
}

export interface Junction {
  type: string;
  isFringe: boolean;
}

export interface Link {
  from: string;
  fromLane: number;
  to: string;
  toLane: number;
  /** M has right of way, and m or s gives way. */
  state?: string;
  /** The program that lights it, and which letter of each phase is its own. */
  light?: { program: string; index: number };
}

export interface Program {
  isActuated: boolean;
  offset: number;
  phases: { seconds: number; lights: string }[];
}

const USUAL_LANE_WIDTH = 3.2;

export class Network {
  isLeftHand = false;
  readonly edges: Edge[] = [];
  readonly junctions = new Map<string, Junction>();
  readonly links: Link[] = [];
  /** Each signal's programs, in the file's order. */
  readonly programs = new Map<string, Program[]>();
  readonly roundaboutEdges = new Set<string>();
  private edge: Edge | undefined;
  private program: Program | undefined;

  take(name: string, attributes: Attributes): void {
    const fields = new Fields(name, attributes);
    if (name === 'net') this.isLeftHand = /^(true|1|yes|on|x)$/i.test(attributes.lefthand ?? '');
    else if (name === 'edge') this.takeEdge(fields, attributes);
    else if (name === 'lane') this.edge?.lanes.push(laneOf(fields, attributes));
    else if (name === 'junction') this.takeJunction(fields, attributes);
    else if (name === 'connection') this.takeLink(fields, attributes);
    else if (name === 'tlLogic') this.takeProgram(fields, attributes);
    else if (name === 'phase') this.takePhase(fields);
    else if (name === 'roundabout') for (const id of words(attributes.edges)) this.roundaboutEdges.add(id);
  }

  /** An edge with a function lies inside a junction, or joins a district to the roads. */
  private takeEdge(fields: Fields, { function: role = 'normal', name, type = '' }: Attributes): void {
    this.edge = undefined;
    if (role !== 'normal') return;
    this.edge = { id: fields.text('id'), from: fields.text('from'), to: fields.text('to'), name, type, lanes: [] };
    this.edges.push(this.edge);
  }

  private takeJunction(fields: Fields, { type = '', fringe }: Attributes): void {
    if (type === 'internal') return;
    const id = fields.text('id');
    if (this.junctions.has(id)) throw new ImportError(`two junctions have the id "${id}"`);
    this.junctions.set(id, { type, isFringe: fringe === 'outer' });
  }

  private takeLink(fields: Fields, { tl, state }: Attributes): void {
    const from = fields.text('from');
    if (from.startsWith(':')) return;
    this.links.push({
      from,
      fromLane: fields.number('fromLane'),
      to: fields.text('to'),
      toLane: fields.number('toLane'),
      state,
      light: tl ? { program: tl, index: fields.number('linkIndex', -1) } : undefined,
    });
  }

  private takeProgram(fields: Fields, { type = 'static', offset }: Attributes): void {
    const id = fields.text('id');
    this.program = {
      isActuated: type !== 'static',
      offset: offset === 'begin' ? 0 : fields.number('offset', 0),
      phases: [],
    };
    addTo(this.programs, id, this.program);
  }

  private takePhase(fields: Fields): void {
    const duration = fields.number('duration');
    const seconds = this.program?.isActuated ? fields.number('maxDur', duration) : duration;
    this.program?.phases.push({ seconds, lights: fields.text('state') });
  }
}

export const words = (list = ''): string[] => list.split(/\s+/).filter(Boolean);

function laneOf(fields: Fields, { allow, disallow }: Attributes): Lane {
  const width = fields.number('width', USUAL_LANE_WIDTH);
  return { allow, disallow, speed: fields.number('speed'), width, shape: fields.shape() };
}

const toNumber = (text: string): number => (text.trim() === '' ? NaN : Number(text));

/** One element's attributes, refused by name where they are missing or malformed. */
class Fields {
  constructor(
    private readonly element: string,
    private readonly attributes: Attributes,
  ) {}

  text(key: string): string {
    return this.attributes[key] ?? this.refuse(`has no ${key}`);
  }

  number(key: string, usual?: number): number {
    if (usual !== undefined && this.attributes[key] === undefined) return usual;
    const value = toNumber(this.text(key));
    return Number.isFinite(value) ? value : this.refuse(`has ${key}="${this.text(key)}", which is not a number`);
  }

  shape(): Point[] {
    const points = words(this.text('shape')).map((point) => {
      const [x, north, y = 0] = point.split(',').map(toNumber);
      if (![x, north, y].every(Number.isFinite)) this.refuse(`has "${point}" in its shape, which is not a point`);
      return { x, y, z: -north };
    });
    return points.length > 0 ? points : this.refuse('has an empty shape');
  }

  private refuse(fault: string): never {
    const { id } = this.attributes;
    throw new ImportError(`${id === undefined ? `a ${this.element}` : `the ${this.element} "${id}"`} ${fault}`);
  }
}
