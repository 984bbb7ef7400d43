// All that switches: signals' lamps, the railway's lamps and booms, and cones.
import { addTo } from '../../app/maths/lists';
import { closureMeshes } from '../../app/meshes/cones';
import { Mesh, packMeshes, placement, vertexOf, type Vertex } from '../../app/meshes/mesh';
import { BOOM_RAISED, boomMesh, FLASH_SECONDS, type BarrierSite, type Lineside } from '../../app/meshes/rail/lineside';
import { LAMP_COLOURS, lampPosition, roadSignMeshes, type SignalSite } from '../../app/meshes/signal';
import { walkLightMeshes, walkLightPlaces } from '../../app/meshes/walk-lights';
import { arcTangent } from '../../app/maths/angles';
import { closedStretches } from '../../app/network/closed-stretches';
import { layoutScene } from '../../app/network/layout';
import { displayName, findById } from '../../app/scene/lookup';
import { hasPedestrians } from '../../app/scene/pedestrians';
import type { Point, Scene } from '../../app/scene/types';
import { movementIndex, walkLight } from '../../app/signals/movements';
import { planJunction, toSteps } from '../../app/signals/plan';
import { LIGHT } from '../protocol/frame';
import { BOOM_SECONDS } from '../protocol/rail';
import type { Film, Switching } from './film';
import { rotationOf } from './movers';
import { colourAt, type Stage } from './stage';
import { thin } from './thin';

const LIGHT_NAMES = ['red', 'yellow', 'green'];
/** A little larger than the dark lens that it covers. */
const LIT_LENS: Vertex = [0.7, 0.7, 0.74];
const BOOM_TOLERANCE = 0.002;
const [ROAD_SIGNS, WALK_LIGHTS] = [roadSignMeshes(), walkLightMeshes()];

interface Timing {
  isOn: boolean;
  flips: number[];
}

function timingOf(moments: { step: number }[], isOnAt: (index: number) => boolean): Timing {
  return {
    isOn: isOnAt(0),
    flips: moments.flatMap(({ step }, at) => (at > 0 && isOnAt(at) !== isOnAt(at - 1) ? step : [])),
  };
}

function placed({ corners, finishes }: Mesh, point: Point, direction: Point): Mesh {
  const [mesh, place] = [new Mesh(), placement(point, direction)];
  const cornerAt = (at: number) => place([corners[3 * at], corners[3 * at + 1], corners[3 * at + 2]]);
  finishes.forEach((finish, at) => mesh.face(finish, cornerAt(3 * at), cornerAt(3 * at + 1), cornerAt(3 * at + 2)));
  return mesh;
}

function lens(light: number, [x, y, z]: Vertex, facing: Point = { x: 0, y: 0, z: 1 }): Mesh {
  const mesh = new Mesh();
  mesh.box({ colour: LAMP_COLOURS[light], tag: 0 }, [0, 0, 0], LIT_LENS, placement({ x, y, z }, facing));
  return mesh;
}

export class Switches {
  private readonly switchings = new Map<string, Switching[]>();

  constructor(
    private readonly stage: Stage,
    private readonly scene: Scene,
    private readonly film: Film,
  ) {
    for (const each of film.switchings) addTo(this.switchings, `${each.kind} ${each.id}`, each);
  }

  /** Lamps of one colour that switch together are one node. */
  addSignal({ id, position, armIds, arms, junction }: SignalSite): void {
    const { scene } = this;
    const changes = this.film.lights.get(id)!;
    const groups = new Map<string, { light: number; timing: Timing; meshes: Mesh[] }>();
    const add = (isLit: (lights: Uint8Array, light: number) => boolean, meshOf: (light: number) => Mesh) => {
      for (const light of Object.values(LIGHT)) {
        const timing = timingOf(changes, (at) => isLit(changes[at].lights, light));
        const key = JSON.stringify([light, timing]);
        if (!groups.has(key)) groups.set(key, { light, timing, meshes: [] });
        groups.get(key)!.meshes.push(meshOf(light));
      }
    };
    for (const plan of arms) {
      const shown = (lights: Uint8Array, exits: readonly string[]) =>
        exits.map((exit) => lights[movementIndex(plan.arm, exit, armIds)] ?? LIGHT.red);
      const exits = plan.stops.flatMap(({ to }) => to);
      add(
        (lights, light) => shown(lights, exits).includes(light),
        (light) => lens(light, lampPosition(plan, light), plan.inward),
      );
      for (const { point, direction, to } of plan.stops)
        add(
          (lights, light) => Math.max(LIGHT.red, ...shown(lights, to)) === light,
          (light) => placed(ROAD_SIGNS[light], point, direction),
        );
    }
    for (const [index, arm] of junction && hasPedestrians(scene) ? junction.arms.entries() : []) {
      if (planJunction(junction!).phases.every(({ walks }) => walks[index] === 0)) continue;
      for (const { point, direction } of walkLightPlaces(arm))
        add(
          (lights, light) => lights[walkLight(index, armIds.length)] === light,
          (light) => placed(WALK_LIGHTS[light], point, direction),
        );
    }
    const name = displayName((findById(scene.crossings, id) ?? findById(scene.nodes, id))!);
    for (const { light, timing, meshes } of groups.values())
      this.addLamp(name, vertexOf(position), light, meshes, timing);
  }

  addLineside({ signals, barriers }: Lineside): void {
    for (const { key, red, green } of signals) {
      const { isOn, flips } = this.timingOfSwitch('red', key);
      this.addLamp('Block signal', red, LIGHT.red, [lens(LIGHT.red, red)], { isOn, flips });
      this.addLamp('Block signal', green, LIGHT.green, [lens(LIGHT.green, green)], { isOn: !isOn, flips });
    }
    for (const barrier of barriers) {
      barrier.lamps.forEach((lamp, side) => {
        const timing = this.timingOfSwitch(
          'barrier',
          barrier.nodeId,
          (step) => Math.floor(step / toSteps(FLASH_SECONDS)) % 2 === side,
        );
        this.addLamp('Barrier', lamp, LIGHT.red, [lens(LIGHT.red, lamp)], timing);
      });
      this.addBoom(barrier);
    }
  }

  addCones(): void {
    const { stage, scene } = this;
    for (const closure of scene.closures.filter(({ hidden }) => !hidden)) {
      const { lanes } = layoutScene(scene);
      const [stretches, origin] = [closedStretches(lanes, closure), vertexOf(closure.position)];
      const { isOn, flips } = this.timingOfSwitch('closed', closure.id);
      if (stretches.length === 0 || (!isOn && flips.length === 0)) continue;
      const primitives = stage.streets([closureMeshes(lanes, stretches).cones], origin);
      stage.blink(stage.place('Cones', displayName(closure), origin, primitives)!, isOn, flips);
    }
  }

  private addLamp(name: string, origin: Vertex, light: number, meshes: Mesh[], { isOn, flips }: Timing): void {
    if (!isOn && flips.length === 0) return;
    const { stage } = this;
    const arrays = packMeshes(meshes, origin);
    const isLit = (corner: number) => colourAt(arrays, corner) === LAMP_COLOURS[light];
    const node = stage.place('Signals', `${name} ${LIGHT_NAMES[light]}`, origin, [
      ...stage.primitives(arrays, stage.coloured('Lamp', LAMP_COLOURS[light]), {
        only: isLit,
        isLayered: true,
        isPlain: true,
      }),
      ...stage.primitives(arrays, stage.matt('Scenery'), { only: (corner) => !isLit(corner) }),
    ]);
    stage.blink(node!, isOn, flips);
  }

  private addBoom({ nodeId, pivot, across, length }: BarrierSite): void {
    const { stage, film } = this;
    const down = new Float32Array(film.steps + 1);
    for (const { step, level } of this.switchings.get(`barrier ${nodeId}`) ?? [])
      down[step] = Math.max(down[step], level);
    // The run only lowers a boom. One that is still rising at a loop's end goes on rising at its start.
    for (let lap = 0; lap < (film.isLoop ? 2 : 1); lap++) {
      if (lap > 0) down[0] = down[film.steps];
      for (let step = 1; step <= film.steps; step++)
        down[step] = Math.max(down[step], down[step - 1] - 1 / toSteps(BOOM_SECONDS));
    }
    const rotationAt = (step: number) => rotationOf(arcTangent(across.x, across.z), BOOM_RAISED * (1 - down[step]));
    const mesh = stage.once('boom', () => stage.mesh('Boom', stage.streets([boomMesh()], [0, 0, 0])));
    const node = stage.node('Signals', 'Boom', pivot).setMesh(mesh).setScale([1, 1, length]).setRotation(rotationAt(0));
    const steps = thin(down, 1, BOOM_TOLERANCE);
    stage.animate(node, 'rotation', { steps, values: steps.flatMap(rotationAt) });
  }

  private timingOfSwitch(kind: Switching['kind'], id: string, isLit = (_step: number) => true): Timing {
    const on = new Set(this.switchings.get(`${kind} ${id}`)?.flatMap(({ step }) => (isLit(step) ? step : [])));
    const edges = [...on].flatMap((step) => [
      ...(on.has(step - 1) ? [] : [step]),
      ...(on.has(step + 1) ? [] : [step + 1]),
    ]);
    return {
      isOn: on.has(0),
      flips: edges.filter((step) => step > 0 && step <= this.film.steps).sort((a, b) => a - b),
    };
  }
}
