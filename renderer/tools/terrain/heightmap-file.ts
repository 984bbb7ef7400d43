import { create } from 'zustand';
import { checkHeightmapSize, readHeightmap, type Heightmap } from '../../../app/terrain/read-heightmap';
import { notify } from '../../notices/notices';

/** The image that the import dialog is open for. */
export const useHeightmap = create<{ chosen?: { name: string; map: Heightmap } }>(() => ({}));

export async function openHeightmap(file: File): Promise<void> {
  try {
    checkHeightmapSize(file.size);
    const map = readHeightmap(new Uint8Array(await file.arrayBuffer()));
    useHeightmap.setState({ chosen: { name: file.name, map } });
  } catch (error) {
    notify('error', `${file.name} cannot be used as a heightmap`, (error as Error).message);
  }
}

export function chooseHeightmap(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.png' });
  input.onchange = () => input.files?.[0] && openHeightmap(input.files[0]);
  input.click();
}
