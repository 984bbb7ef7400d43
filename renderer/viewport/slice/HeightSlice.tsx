import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import { Plane, Vector3 } from 'three';
import { useDocument } from '../../document/document';
import { formatNumber } from '../../ui/format';
import { IconButton } from '../../ui/IconButton';
import { sliceCommand } from './commands';
import { useSlice } from './slice';
import './slice.css';

/** Shaders are compiled with the cut only while there is one. */
export function SliceCut() {
  const height = useSlice(({ slice }) => slice?.height);
  const get = useThree((three) => three.get);
  useEffect(() => {
    const { gl, invalidate } = get();
    gl.clippingPlanes = height === undefined ? [] : [new Plane(new Vector3(0, -1, 0), height)];
    invalidate();
  }, [get, height]);
  return null;
}

export function SliceControl() {
  const slice = useSlice((state) => state.slice);
  const hasRoofs = useDocument(
    ({ scene: { backdrops, buildings, nodes } }) =>
      backdrops.length + buildings.length > 0 || nodes.some(({ elevation = 0 }) => elevation > 0),
  );
  if (!slice && !hasRoofs) return null;
  return (
    <div className="slice-control">
      <IconButton
        icon={sliceCommand.icon}
        label="Height slice"
        shortcut={sliceCommand.keys[0]}
        pressed={slice !== undefined}
        onMouseDown={(event) => event.preventDefault()}
        onClick={sliceCommand.run}
      />
      {slice && (
        <>
          <input
            type="range"
            aria-label="Slice height"
            title="Hides all that is higher"
            min={slice.min}
            max={slice.max}
            step={0.5}
            value={slice.height}
            onChange={({ target }) => useSlice.setState({ slice: { ...slice, height: target.valueAsNumber } })}
            onPointerUp={({ currentTarget }) => currentTarget.blur()}
          />
          <output>{formatNumber(slice.height, 1)} m</output>
        </>
      )}
    </div>
  );
}
