import { Canvas } from '@react-three/fiber';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('root')!).render(
  <Canvas frameloop="demand">
    <mesh>
      <boxGeometry />
      <meshNormalMaterial />
    </mesh>
  </Canvas>,
);
