// Keeps the simulation's scene up to date. Only the latest scene matters, so edits never queue behind a slow compile.
import { diffScenes, diffTerrains } from '../../app/scene/patch';
import type { Scene } from '../../app/scene/types';
import type { ToSimulation } from '../../sim/protocol/messages';

/** Traffic stands still while an edit is taken in, and a wait longer than this is noticed. */
const SLOW_EDIT_MS = 150;
/** A drag's release waits for the move before it, for itself and for a step. One such move may be chance. */
const SLOW_MOVES = { milliseconds: SLOW_EDIT_MS / 3, inARow: 4 };

export class SceneSender {
  revision = 0;
  /** The latest revision that was taken in without a noticeable wait. */
  quickRevision = 0;
  isAwaitingAnswer = false;
  private sent: Scene | undefined;
  private areEditsSlow = false;
  private slowMoves = 0;

  constructor(
    private readonly read: () => { scene: Scene; gesture?: unknown; label?: string },
    private readonly send: (message: ToSimulation) => void,
  ) {}

  /** Where edits are slow, a drag is sent only when it ends. */
  noteChange(): void {
    const isHeld = this.areEditsSlow && this.read().gesture !== undefined;
    if (!this.isAwaitingAnswer && !isHeld) this.sendNow();
  }

  noteAnswer(revision: number, milliseconds: number): void {
    this.isAwaitingAnswer = revision !== this.revision;
    this.slowMoves = milliseconds > SLOW_MOVES.milliseconds ? this.slowMoves + 1 : 0;
    this.areEditsSlow = milliseconds > SLOW_EDIT_MS || this.slowMoves >= SLOW_MOVES.inARow;
    if (milliseconds <= SLOW_EDIT_MS) this.quickRevision = revision;
    this.noteChange();
  }

  sendNow(): void {
    const { scene, label } = this.read();
    if (scene === this.sent) return;
    const patch = diffScenes(this.sent, scene);
    const terrain = scene.terrain === this.sent?.terrain ? undefined : diffTerrains(this.sent?.terrain, scene.terrain);
    this.sent = scene;
    this.isAwaitingAnswer = true;
    this.send({ type: 'edit', patch, terrain, revision: ++this.revision, label });
  }

  /** For a fresh process. */
  sendWhole(): void {
    this.sent = undefined;
    this.sendNow();
  }
}
