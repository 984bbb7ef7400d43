import { exportScene } from '../../app/export/export';
import { shareRecords } from '../../app/scene/share-records';
import type { Scene } from '../../app/scene/types';
import { asView, viewOf } from '../../app/variants/views';
import type { ExportReply, ExportRequest } from '../protocol/export';
import { SLICE_MS, type Clock } from './clock';

/** Compiles only what differs from the `known` scene, and makes the text in slices, between which traffic runs. */
export function serveExport(
  { json, target, variantId, tolerance }: ExportRequest,
  known: Scene | undefined,
  clock: Clock,
  reply: (message: ExportReply) => void,
): void {
  const replies = (function* () {
    const scene: Scene = JSON.parse(json);
    const view = asView(shareRecords(known, viewOf(scene, variantId)), scene, variantId);
    let text = '';
    let sliceEnd = 0;
    for (const piece of exportScene(view, target, tolerance)) {
      text += piece;
      if (clock.now() < sliceEnd) continue;
      yield { text, isLast: false };
      [text, sliceEnd] = ['', clock.now() + SLICE_MS];
    }
    return { text, isLast: true };
  })();
  const slice = () => {
    try {
      const { value, done } = replies.next();
      reply(value);
      if (!done) clock.after(0, slice);
    } catch (error) {
      reply({ error: (error as Error).message });
    }
  };
  slice();
}
