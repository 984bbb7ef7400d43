import { TriangleAlert } from 'lucide-react';
import type { Command } from '../commands/command';
import { useProblemView } from './actions';

export const problemMarkersCommand: Command = {
  id: 'view.problemMarkers',
  title: 'Problem Markers',
  icon: TriangleAlert,
  menu: { name: 'View', group: 'overlays' },
  checked: () => useProblemView.getState().showsMarkers,
  run: () => useProblemView.setState(({ showsMarkers }) => ({ showsMarkers: !showsMarkers })),
};
