import { invalidate } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useState } from 'react';
import { MathUtils } from 'three';
import { figureMesh } from '../../app/meshes/figure';
import { packMeshes } from '../../app/meshes/mesh';
import { colourNumber } from '../../app/scene/colours';
import { sizeOfPlayer } from '../../app/scene/players';
import type { Player } from '../../app/scene/types';
import { useDocument } from '../document/document';
import { useCameraMode } from '../viewport/camera/rig';
import { figureMaterial } from '../viewport/pedestrians/material';
import { geometryOf } from '../viewport/shading/geometry';
import { Batch } from '../viewport/vehicles/batch';
import { bodyPart, shadowPart, shadowScale } from '../viewport/vehicles/parts';
import { PLAYER_COLOUR } from './colours';

const PAINT = colourNumber(PLAYER_COLOUR);
/** A pink top, and limbs at rest. */
const [CLOTHES, STANDING] = [0x080101, 128];

export function Players() {
  const players = useDocument(({ scene }) => scene.players);
  const seat = useCameraMode((mode) => mode.seat);
  return players.length > 0 && <Bodies players={players.filter(({ id, hidden }) => !hidden && id !== seat?.id)} />;
}

function Bodies({ players }: { players: Player[] }) {
  const [batches] = useState(() => [
    new Batch([{ geometry: geometryOf(packMeshes([figureMesh()])), material: figureMaterial }]),
    new Batch([bodyPart('sedan')]),
    new Batch([shadowPart()]),
  ]);
  useLayoutEffect(() => {
    const [figures, cars, shadows] = batches;
    for (const player of players) {
      const { x, y, z } = player.position;
      const pose = [x, y, z, MathUtils.degToRad(player.heading), 0];
      if (player.inCar) cars.place(pose, 0, [1, 1, 1], PAINT);
      else figures.place(pose, 0, [1, 1, 1], CLOTHES, STANDING);
      shadows.place(pose, 0, shadowScale({ ...sizeOfPlayer(player), height: 0 }));
    }
    for (const batch of batches) batch.finish();
    invalidate();
  }, [batches, players]);
  useEffect(
    () => () => {
      for (const batch of batches) batch.release();
      invalidate();
    },
    [batches],
  );
  return batches.map((batch) => <primitive key={batch.id} object={batch} />);
}
