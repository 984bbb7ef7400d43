import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { DEFAULT_BAKE, summaryOf, type BakeOptions } from '../../app/bake/options';
import { desktop } from '../desktop/desktop';
import { currentScene } from '../document/document';
import { reportingFailure } from '../files/actions';
import { sceneJson } from '../files/file-state';
import { notify } from '../notices/notices';

/** What the Export dialog last showed. */
export const useBakeChoices = create<{ isChosen: boolean; options: BakeOptions }>()(
  persist(() => ({ isChosen: false as boolean, options: DEFAULT_BAKE }), { name: 'bake' }),
);

/** `share` is set from when a file has been chosen. */
export const useBaking = create<{ isBusy: boolean; share?: number }>(() => ({ isBusy: false }));

export function showBakeProgress(share: number): void {
  if (useBaking.getState().isBusy) useBaking.setState({ share });
}

export async function bakeScene(options: BakeOptions, variantId: string | undefined): Promise<void> {
  useBaking.setState({ isBusy: true });
  await reportingFailure('The scene was not baked', async () => {
    const baked = await desktop.bakeScene(sceneJson(currentScene()), options, variantId);
    if (baked) notify('info', 'Baked', [`${baked.path}: ${summaryOf(baked.report)}`, ...baked.report.notes].join(' '));
  });
  useBaking.setState({ isBusy: false, share: undefined });
}
