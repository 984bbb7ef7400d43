import { useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import type { BufferGeometry, Material, Mesh as Drawn } from 'three';
import { closureMeshes, loneCone } from '../../app/meshes/cones';
import { packMeshes, vertexOf, type Mesh } from '../../app/meshes/mesh';
import { volumeMesh } from '../../app/meshes/volume-box';
import { closedStretches } from '../../app/network/closed-stretches';
import { layoutScene } from '../../app/network/layout';
import { serialOf } from '../../app/network/memo';
import type { Point, Scene } from '../../app/scene/types';
import type { Report } from '../../sim/protocol/frame';
import { useDocument } from '../document/document';
import { latestReport } from '../simulation/bodies';
import { useCameraMode } from '../viewport/camera/rig';
import { geometryOf, meshAt } from '../viewport/shading/geometry';
import { overlayMaterial, worldMaterial } from '../viewport/shading/materials';
import { Shelf } from '../viewport/shading/shelf';
import { settledScene } from '../viewport/transit/settled-scene';
import { isClosedNow, litVolumes } from './live';

/** Hardly shaded, as reflective paint is. */
const coneMaterial = worldMaterial('', 'tint.rgb *= mix(daylight(normal), vec3(1.0), 0.7);');
const ghostConeMaterial = worldMaterial('', 'tint = vec4(mix(colour, vec3(1.0), 0.55), 0.3);', {
  transparent: true,
  depthWrite: false,
});

type Makers = Map<string, () => Drawn<BufferGeometry>[]>;

const drawn = (mesh: Mesh, at: Point, material: Material) =>
  meshAt(vertexOf(at), geometryOf(packMeshes([mesh], vertexOf(at))), material);

class StageShelf extends Shelf<string> {
  private seen: { scene?: Scene; report?: Report; showsVolumes?: boolean; state?: string } = {};

  /** `makers` are keyed by all that their meshes depend on. */
  constructor(private readonly makers: Makers = new Map()) {
    super((key) => makers.get(key)!());
  }

  showMoment(scene: Scene, report: Report | undefined, showsVolumes: boolean): void {
    const before = this.seen;
    if (scene === before.scene && report === before.report && showsVolumes === before.showsVolumes) return;
    const lit = litVolumes(scene, report);
    const state = JSON.stringify([[...lit], report?.cues?.closedIds, showsVolumes]);
    this.seen = { scene, report, showsVolumes, state };
    if (scene === before.scene && state === before.state) return;
    this.makers.clear();
    for (const volume of scene.volumes.filter(({ hidden }) => showsVolumes && !hidden)) {
      const isLit = lit.has(volume.id);
      this.makers.set(JSON.stringify([volume, isLit]), () => [
        drawn(volumeMesh(volume, isLit), volume.position, overlayMaterial),
      ]);
    }
    for (const closure of scene.closures.filter(({ hidden }) => !hidden)) {
      const { lanes } = layoutScene(scene);
      const [stretches, isClosed] = [closedStretches(lanes, closure), isClosedNow(closure, report)];
      const shape = stretches.map(({ lane, from, to }) => [
        serialOf(lanes[lane].curve),
        lanes[lane].road?.abreast.length,
        from,
        to,
      ]);
      const { position } = closure;
      this.makers.set(JSON.stringify([position, shape, isClosed]), () => {
        // One that is off every lane must still be there to see and to drag.
        if (stretches.length === 0) return [drawn(loneCone(position), position, ghostConeMaterial)];
        const { cones, wash } = closureMeshes(lanes, stretches);
        if (!isClosed) return [drawn(cones, position, ghostConeMaterial)];
        return [drawn(cones, position, coneMaterial), drawn(wash, position, overlayMaterial)];
      });
    }
    this.show([...this.makers.keys()]);
  }

  clearAway(): void {
    this.seen = {};
    this.show([]);
  }
}

function Shelved() {
  const [shelf] = useState(() => new StageShelf());
  useEffect(() => () => shelf.clearAway(), [shelf]);
  // A player or a driver sees cones, but no volumes.
  useFrame(() => shelf.showMoment(settledScene(), latestReport(), !useCameraMode.getState().seat));
  return <primitive object={shelf} />;
}

/** Volumes and cones. */
export function Staging() {
  const hasAny = useDocument(({ scene }) => scene.volumes.length + scene.closures.length > 0);
  return hasAny && <Shelved />;
}
