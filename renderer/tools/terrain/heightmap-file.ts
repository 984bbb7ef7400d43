import { create } from 'zustand';
import { checkHeightmapSize, readHeightmap, type Heightmap } from '../../../app/terrain/read-heightmap';
import { desktop } from '../../desktop/desktop';
import { reportingFailure } from '../../files/actions';

/** The image that the import dialog is open for. */
export const useHeightmap = create<{ chosen?: { name: string; map: Heightmap } }>(() => ({}));

const open = (name: string, bytes: () => Promise<Uint8Array>): Promise<void> =>
  reportingFailure(`${name} cannot be used as a heightmap`, async () =>
    useHeightmap.setState({ chosen: { name, map: readHeightmap(await bytes()) } }),
  );

export const dropHeightmap = (file: File): Promise<void> =>
  open(file.name, async () => {
    checkHeightmapSize(file.size);
    return new Uint8Array(await file.arrayBuffer());
  });

export const chooseHeightmap = (): Promise<void> =>
  reportingFailure('The heightmap could not be read', async () => {
    const file = await desktop.chooseHeightmap();
    if (file) await open(file.name, async () => file.bytes);
  });
