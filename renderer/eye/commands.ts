import { Camera, Eye, RefreshCw, ScanEye, SkipForward } from 'lucide-react';
import { isFull } from '../../app/edits/add-record';
import { addBookmark, aimBookmark } from '../../app/edits/eyes';
import { displayName, findById } from '../../app/scene/lookup';
import type { Bookmark } from '../../app/scene/types';
import type { Command } from '../commands/command';
import { currentScene } from '../document/document';
import { select, useSelection } from '../document/selection';
import { commit } from '../tools/commit';
import { selection } from '../tools/selected';
import { useCameraMode, type Seat } from '../viewport/camera/rig';
import { currentView, leaveSeat, takeSeat } from '../viewport/camera/seat';
import { goToBookmark } from './look-from';

const SEATS = { name: 'View', group: 'seats' } as const;
const BOOKMARKS = { name: 'View', group: 'bookmarks' } as const;
/** The Hierarchy and the palette have them all. */
const MOST_IN_MENU = 12;

const isIn = (kind: Seat['kind']) => useCameraMode.getState().seat?.kind === kind;
const loneSelected = (kind: 'players' | 'bookmarks') =>
  selection().length === 1 && selection()[0].kind === kind ? selection()[0].id : '';
const selectedBookmark = () => findById(currentScene().bookmarks, loneSelected('bookmarks'));

function visit(bookmark: Bookmark): void {
  select([{ kind: 'bookmarks', id: bookmark.id }]);
  goToBookmark(bookmark);
}

export const playerEyeCommand: Command = {
  id: 'view.player-eye',
  title: 'Player’s Eye',
  keys: ['Digit1'],
  icon: Eye,
  menu: SEATS,
  enabled: () => currentScene().players.length > 0,
  checked: () => isIn('player'),
  run: () =>
    isIn('player')
      ? leaveSeat()
      : takeSeat({ kind: 'player', id: loneSelected('players') || currentScene().players[0].id }),
};

export const driverEyeCommand: Command = {
  id: 'view.driver-eye',
  title: 'Driver’s Eye',
  keys: ['Digit3'],
  icon: ScanEye,
  menu: SEATS,
  enabled: () => useSelection.getState().vehicle !== undefined,
  checked: () => isIn('vehicle'),
  run: () => (isIn('vehicle') ? leaveSeat() : takeSeat({ kind: 'vehicle', id: useSelection.getState().vehicle! })),
};

export const addBookmarkCommand: Command = {
  id: 'bookmark.add',
  title: 'Camera Bookmark',
  keys: ['Shift+KeyB'],
  icon: Camera,
  enabled: () => !isFull(currentScene(), 'bookmarks'),
  run() {
    const { scene, id } = addBookmark(currentScene(), currentView());
    // Selecting it would put a driver out of the seat.
    if (commit('Add Bookmark', scene) && !isIn('vehicle')) select([{ kind: 'bookmarks', id }]);
  },
};

export const goToBookmarkCommand: Command = {
  id: 'bookmark.go',
  title: 'Go to Selected Bookmark',
  icon: Camera,
  menu: BOOKMARKS,
  enabled: () => selectedBookmark() !== undefined,
  run: () => goToBookmark(selectedBookmark()!),
};

export const updateBookmarkCommand: Command = {
  id: 'bookmark.update',
  title: 'Update Bookmark to This View',
  icon: RefreshCw,
  menu: BOOKMARKS,
  enabled: () => selectedBookmark() !== undefined && !selectedBookmark()?.locked,
  run: () => void commit('Update Bookmark', aimBookmark(currentScene(), selectedBookmark()!.id, currentView())),
};

export const eyeCommands: Command[] = [
  playerEyeCommand,
  driverEyeCommand,
  goToBookmarkCommand,
  updateBookmarkCommand,
  {
    id: 'bookmark.next',
    title: 'Next Bookmark',
    keys: ['Digit4'],
    icon: SkipForward,
    menu: BOOKMARKS,
    enabled: () => currentScene().bookmarks.length > 0,
    run() {
      const { bookmarks } = currentScene();
      visit(bookmarks[(bookmarks.indexOf(selectedBookmark()!) + 1) % bookmarks.length]);
    },
  },
];

/** One for each of the scene's bookmarks. */
export const bookmarkMenu = (): Command[] =>
  currentScene()
    .bookmarks.slice(0, MOST_IN_MENU)
    .map((bookmark, index) => ({
      id: `bookmark.go-${index}`,
      title: displayName(bookmark).slice(0, 60),
      menu: { name: 'View', group: 'bookmark-list' },
      run: () => visit(bookmark),
    }));

/** What the context menu offers for the selection. */
export const selectedEyeCommands = (): Command[] =>
  loneSelected('players') ? [playerEyeCommand] : selectedBookmark() ? [goToBookmarkCommand, updateBookmarkCommand] : [];
