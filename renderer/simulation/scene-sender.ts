// Keeps the simulation's scene up to date. Only the latest scene matters, so edits never queue behind a slow compile.
import { diffScenes } from '../../app/scene/patch';
import type { Scene } from '../../app/scene/types';
import type { ToSimulation } from '../../sim/protocol/messages';

/** Traffic stands still while an edit is taken in. Longer than this at each move, and a drag would freeze it. */
const SLOW_EDIT_MS = 150;
const RESTING_MS = 500;

export class SceneSender {
  revision = 0;
  isAwaitingAnswer = false;
  private sent: Scene | undefined;
  private areEditsSlow = false;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly read: () => { scene: Scene; gesture?: unknown },
    private readonly send: (message: ToSimulation) => void,
  ) {}

  /** Where edits are slow, a drag is sent only when it rests or ends. */
  noteChange(): void {
    clearTimeout(this.resting);
    if (this.isAwaitingAnswer) return;
    if (this.areEditsSlow && this.read().gesture) this.resting = setTimeout(() => this.sendNow(), RESTING_MS);
    else this.sendNow();
  }

  noteAnswer(revision: number, milliseconds: number): void {
    this.isAwaitingAnswer = revision !== this.revision;
    this.areEditsSlow = milliseconds > SLOW_EDIT_MS;
    this.noteChange();
  }

  sendNow(): void {
    const { scene } = this.read();
    if (scene === this.sent) return;
    const patch = diffScenes(this.sent, scene);
    this.sent = scene;
    this.isAwaitingAnswer = true;
    this.send({ type: 'edit', patch, revision: ++this.revision });
  }

  /** For a fresh process. */
  sendWhole(): void {
    this.sent = undefined;
    this.sendNow();
  }
}
