const FIRST_PATIENCE_SECONDS = 10;

/**
 * Tells a hung process from a busy one. A large scene can take longer to compile than any fixed wait, and would then be
 * restarted for ever, so each hang doubles the wait. It counts ticks, so a computer's sleep is not taken for a hang.
 */
export class Watchdog {
  private patience = FIRST_PATIENCE_SECONDS;
  private silence = 0;

  hear(): void {
    this.silence = 0;
  }

  /** Call once a second. */
  tick(): 'waiting' | 'hung' {
    if (++this.silence <= this.patience) return 'waiting';
    this.silence = 0;
    this.patience *= 2;
    return 'hung';
  }
}
