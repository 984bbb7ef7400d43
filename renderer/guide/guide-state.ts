import { Signpost } from 'lucide-react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Command } from '../commands/command';
import { useDocument } from '../document/document';

interface GuideState {
  /** Until the guide has been followed to its end, or closed. Kept on this computer. */
  isWanted: boolean;
  /** The opened scene that is being guided: one that had no streets. */
  generation?: number;
}

export const useGuide = create<GuideState>()(
  persist((): GuideState => ({ isWanted: true }), { name: 'guide', partialize: ({ isWanted }) => ({ isWanted }) }),
);

export const guideOpenScene = (): void => void useGuide.setState({ generation: useDocument.getState().generation });

export const closeGuide = (): void => void useGuide.setState({ isWanted: false });

export const guideCommand: Command = {
  id: 'help.guide',
  title: 'Show Next Steps',
  icon: Signpost,
  menu: { name: 'Help', group: 'find' },
  run() {
    useGuide.setState({ isWanted: true });
    guideOpenScene();
  },
};
