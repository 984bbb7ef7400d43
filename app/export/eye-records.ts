import { displayName } from '../scene/lookup';
import { sizeOfPlayer } from '../scene/players';
import type { Bookmark, Player, Scene } from '../scene/types';
import { pictureOf } from '../sight/viewers';
import type { Converter } from './converter';
import type { Export } from './schema';

export function eyeRecords({ players, bookmarks }: Scene, to: Converter): Pick<Export, 'players' | 'bookmarks'> {
  const placed = (record: Player | Bookmark) => ({
    id: record.id,
    name: displayName(record),
    position: to.point(record.position),
    heading: to.heading(record.heading),
  });
  return {
    players: players.map((player) => {
      const { length, width, eyeHeight } = sizeOfPlayer(player);
      return {
        ...placed(player),
        inCar: player.inCar === true,
        length: to.length(length),
        width: to.length(width),
        eyeHeight: to.length(eyeHeight),
      };
    }),
    bookmarks: bookmarks.map((bookmark) => ({
      ...placed(bookmark),
      pitch: bookmark.pitch,
      forward: to.direction(pictureOf(bookmark).ahead),
      fieldOfView: bookmark.fieldOfView,
    })),
  };
}
