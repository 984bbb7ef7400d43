import { addAfterEffect } from '@react-three/fiber';
import { useLayoutEffect, useRef, type ComponentProps } from 'react';
import { Vector3 } from 'three';
import type { Point } from '../../../app/scene/types';
import { activeCamera } from '../camera/rig';

interface Props extends ComponentProps<'div'> {
  /** Asked again after every frame. */
  at: () => Point | undefined;
  /** Metres above that point. */
  above: number;
}

/** Text that floats over a place in the world and keeps its size on screen. */
export function Label({ at, above, ...rest }: Props) {
  const label = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const { style } = label.current!;
    function place(): void {
      const point = at();
      const seen = point && new Vector3(point.x, point.y + above, point.z).project(activeCamera());
      const inView = seen && Math.max(Math.abs(seen.x), Math.abs(seen.y), Math.abs(seen.z)) < 1;
      style.visibility = inView ? 'visible' : 'hidden';
      if (!inView) return;
      const [x, y] = [`${50 + 50 * seen.x}cqw - 50%`, `${50 - 50 * seen.y}cqh - 100% - 10px`];
      style.transform = `translate(round(${x}, 1px), round(${y}, 1px))`;
    }
    place();
    return addAfterEffect(place);
  }, [at, above]);

  return <div ref={label} className="viewport-label" {...rest} />;
}
