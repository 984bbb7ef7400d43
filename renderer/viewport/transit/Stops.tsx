import { useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { addTo } from '../../../app/maths/lists';
import { packMeshes, vertexOf } from '../../../app/meshes/mesh';
import { signMesh, siteMesh } from '../../../app/meshes/stops';
import { serialOf } from '../../../app/network/memo';
import type { Scene, Stop } from '../../../app/scene/types';
import { sitesOf, type Site } from '../../../app/transit/sites';
import { geometryOf, meshAt } from '../shading/geometry';
import { sceneryMaterial } from '../shading/materials';
import { Shelf } from '../shading/shelf';
import { settledScene } from './settled-scene';

/** The stops in a square of this many metres are one mesh. */
const TILE = 600;

type Shown = { stop: Stop; sites: Site[] };

class StopShelf extends Shelf<string> {
  private sites: Map<string, Site[]> | undefined;

  /** `tiles` are keyed by all that their meshes depend on. */
  constructor(private readonly tiles = new Map<string, Shown[]>()) {
    super((key) => {
      const shown = tiles.get(key)!;
      const origin = vertexOf(shown[0].stop.position);
      const meshes = shown.flatMap(({ stop, sites }) => (sites.length ? sites.map(siteMesh) : signMesh(stop.position)));
      return [meshAt(origin, geometryOf(packMeshes(meshes, origin)), sceneryMaterial)];
    });
  }

  showScene(scene: Scene): void {
    const sites = sitesOf(scene);
    if (sites === this.sites) return;
    this.sites = sites;
    const byTile = new Map<string, Shown[]>();
    for (const stop of scene.stops.filter(({ hidden }) => !hidden)) {
      const tile = [stop.position.x, stop.position.z].map((metres) => Math.floor(metres / TILE)).join();
      addTo(byTile, tile, { stop, sites: sites.get(stop.id)! });
    }
    const keyOf = ({ stop, sites }: Shown) => [
      stop.position,
      sites.map(({ berth, lane, length, colours }) => [berth.kerb, serialOf(lane.curve), length, colours]),
    ];
    this.tiles.clear();
    for (const tile of byTile.values()) this.tiles.set(JSON.stringify(tile.map(keyOf)), tile);
    this.show([...this.tiles.keys()]);
  }
}

export function Stops() {
  const [shelf] = useState(() => new StopShelf());
  useEffect(() => () => shelf.show([]), [shelf]);
  useFrame(() => shelf.showScene(settledScene()));
  return <primitive object={shelf} />;
}
