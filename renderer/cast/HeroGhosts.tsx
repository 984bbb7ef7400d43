// A hero that is not out stands see-through at its start.
import { invalidate } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useState } from 'react';
import { startOfHero, typeOfHero } from '../../app/cast/hero-route';
import { DEGREES_PER_RADIAN } from '../../app/maths/angles';
import { headingOf } from '../../app/maths/vectors';
import { bodyScale } from '../../app/meshes/vehicle-bodies';
import { HERO_PAINT } from '../../app/meshes/vehicle-paints';
import { PART } from '../../app/meshes/vehicle-parts';
import { directionAt } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import type { VehicleShape } from '../../app/scene/built-in-vehicles';
import { useDocument } from '../document/document';
import { useSimulation } from '../simulation/client';
import { worldMaterial } from '../viewport/shading/materials';
import { settledScene } from '../viewport/transit/settled-scene';
import { Batch } from '../viewport/vehicles/batch';
import { bodyPart } from '../viewport/vehicles/parts';

const material = worldMaterial(
  'attribute vec4 livery;',
  /* glsl */ `
    if (int(tag) == ${PART.paint}) tint.rgb *= livery.rgb;
    tint = vec4(mix(tint.rgb, livery.rgb, 0.4) * daylight(normalize(mat3(instanceMatrix) * normal)) + 0.15, 0.55);`,
  { transparent: true },
);

export function HeroGhosts() {
  const { heroes, vehicleTypes } = useDocument(({ scene }) => scene);
  const shapes = new Set(
    vehicleTypes.flatMap(({ id, shape }) => (heroes.some(({ vehicle }) => vehicle === id) ? shape : [])),
  );
  return [...shapes].map((shape) => <Ghosts key={shape} shape={shape} />);
}

function Ghosts({ shape }: { shape: VehicleShape }) {
  const [batch] = useState(() => new Batch([{ ...bodyPart(shape), material }]));
  const scene = useDocument((document) => document.scene);
  const network = useDocument(settledScene);
  const out = useSimulation(({ report }) =>
    JSON.stringify(report?.heroes.flatMap(({ heroId, vehicleId }) => (vehicleId === undefined ? [] : heroId)) ?? []),
  );

  useLayoutEffect(() => {
    const { lanes } = layoutScene(network);
    const outIds = new Set(JSON.parse(out) as string[]);
    for (const hero of scene.heroes) {
      const type = typeOfHero(scene, hero);
      if (hero.hidden || outIds.has(hero.id) || type.shape !== shape) continue;
      const start = startOfHero(lanes, hero.position, type);
      const direction = start ? directionAt(lanes[start.lane].curve, start.distance) : { x: 0, y: 0, z: 1 };
      const { x, y, z } = start?.position ?? hero.position;
      batch.place(
        [x, y, z, headingOf(direction) / DEGREES_PER_RADIAN, Math.asin(direction.y)],
        0,
        bodyScale(type),
        HERO_PAINT,
      );
    }
    batch.finish();
    invalidate();
  }, [batch, scene, network, out, shape]);
  useEffect(() => () => batch.release(), [batch]);

  return <primitive object={batch} />;
}
