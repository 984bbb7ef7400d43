import { addAfterEffect } from '@react-three/fiber';
import { useLayoutEffect, useRef, type ComponentProps } from 'react';
import { Vector3 } from 'three';
import type { Point } from '../../../app/scene/types';
import { activeCamera } from '../camera/rig';
import { LabelStack } from './label-stack';

interface Props extends ComponentProps<'div'> {
  /** Asked again after every frame. */
  at: () => Point | undefined;
  /** Metres above that point. */
  above: number;
  /** Labels with this set never cover one another: a later one moves up, or is left out of a crowd. */
  stacks?: boolean;
}

const stack = new LabelStack<HTMLElement>();

function inPixels({ parentElement }: HTMLElement, seen: Vector3): { x: number; y: number } {
  return { x: (seen.x * parentElement!.clientWidth) / 2, y: (seen.y * parentElement!.clientHeight) / 2 };
}

/** Text that floats over a place in the world and keeps its size on screen. */
export function Label({ at, above, stacks, ...rest }: Props) {
  const label = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = label.current!;
    const { style } = element;
    const size = stacks ? { width: element.offsetWidth, height: element.offsetHeight } : undefined;
    function place(): void {
      const point = at();
      const seen = point && new Vector3(point.x, point.y + above, point.z).project(activeCamera());
      const inView = seen && Math.max(Math.abs(seen.x), Math.abs(seen.y), Math.abs(seen.z)) < 1;
      const lift = size ? stack.place(element, inView ? { ...inPixels(element, seen), ...size } : undefined) : 0;
      style.visibility = inView && lift !== undefined ? 'visible' : 'hidden';
      if (!inView || lift === undefined) return;
      // A figure that the view's edge cuts short reads as another.
      const x = `clamp(2px, ${50 + 50 * seen.x}cqw - 50%, 100cqw - 100% - 2px)`;
      const y = `${50 - 50 * seen.y}cqh - 100% - ${10 + lift}px`;
      style.transform = `translate(round(${x}, 1px), round(${y}, 1px))`;
    }
    place();
    const stopPlacing = addAfterEffect(place);
    return () => {
      stopPlacing();
      stack.remove(element);
    };
  }, [at, above, stacks]);

  return <div ref={label} className="viewport-label" {...rest} />;
}
