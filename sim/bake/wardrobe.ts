// A mesh for each look. The paints of a type share its vertices.
import type { Mesh, Primitive } from '@gltf-transform/core';
import { cosDegrees, sinDegrees } from '../../app/maths/angles';
import { dressedFigure, JOINTS, LIMB, LIMBS } from '../../app/meshes/figure';
import { packMeshes } from '../../app/meshes/mesh';
import { fittedBody } from '../../app/meshes/vehicle-bodies';
import { PART } from '../../app/meshes/vehicle-parts';
import { displayName } from '../../app/scene/lookup';
import type { VehicleType } from '../../app/scene/types';
import type { Look } from './film';
import type { Stage } from './stage';

const SWING_DEGREES = 32;

export interface Costume {
  name: string;
  mesh: Mesh;
  /** How far a model reaches from its origin, which may be further than its type says. */
  reach: number;
}

export class Wardrobe {
  /** `models` are by the id of their type. */
  constructor(
    private readonly stage: Stage,
    private readonly models: Map<string, Costume>,
  ) {}

  costumeOf(look: Look): Costume {
    const { type, paint, place } = look;
    if (!type) return this.stage.once(`outfit ${paint}`, () => this.figure(paint));
    return (
      this.models.get(type.id) ?? this.stage.once(`body ${paint} ${place} ${type.id}`, () => this.body(type, look))
    );
  }

  private body(type: VehicleType, { paint, place }: Look): Costume {
    const { stage } = this;
    const material = stage.coloured('Paint', paint);
    const { trim, painted } = stage.once(`shape ${place} ${type.id}`, () => {
      const arrays = packMeshes([fittedBody(type, place)]);
      const isPaint = (corner: number) => arrays.tags[corner] === PART.paint;
      return {
        trim: stage.primitives(arrays, stage.matt('Trim'), { only: (corner) => !isPaint(corner) }),
        painted: stage.primitives(arrays, material, { only: isPaint }),
      };
    });
    const name = displayName(type);
    const primitives = [...trim, ...painted.map((primitive) => primitive.clone().setMaterial(material))];
    return { name, mesh: stage.mesh(name, primitives), reach: 0 };
  }

  /** It walks by two morph targets, one for each foot forward. */
  private figure(outfit: number): Costume {
    const { stage } = this;
    const arrays = packMeshes([dressedFigure(outfit)]);
    const [figure] = stage.primitives(arrays, stage.matt('Clothes'));
    for (const side of [1, -1]) {
      const shifts = this.stride(figure, arrays.tags, side);
      figure.addTarget(
        stage.document.createPrimitiveTarget(side > 0 ? 'Left' : 'Right').setAttribute('POSITION', shifts),
      );
    }
    return { name: 'Pedestrian', mesh: stage.mesh('Pedestrian', [figure]).setWeights([0, 0]), reach: 0 };
  }

  /** `tags` has one for each of the figure's indices. */
  private stride(figure: Primitive, tags: Uint8Array, side: number) {
    const positions = figure.getAttribute('POSITION')!.getArray()!;
    const shifts = new Float32Array(positions.length);
    figure
      .getIndices()!
      .getArray()!
      .forEach((vertex: number, corner: number) => {
        const limb = Math.floor(tags[corner] / LIMB);
        if (limb === LIMBS.none) return;
        const [x, y, z] = positions.subarray(3 * vertex, 3 * vertex + 3);
        const degrees = SWING_DEGREES * side * Math.sign(x) * (limb === LIMBS.leg ? 1 : -1);
        const below = (limb === LIMBS.leg ? JOINTS.hip : JOINTS.shoulder) - y;
        const [cos, sin] = [cosDegrees(degrees), sinDegrees(degrees)];
        shifts.set([below * (1 - cos) + z * sin, below * sin + z * (cos - 1)], 3 * vertex + 1);
      });
    return this.stage.document.createAccessor().setType('VEC3').setArray(shifts);
  }
}
