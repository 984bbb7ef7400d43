const FIRST_PATIENCE_SECONDS = 10;
/** Far fewer than a slow computer compiles. */
const ROADS_A_SECOND = 200;

/**
 * Tells a hung process from a busy one. A large scene can take longer to compile than any fixed wait, and would then be
 * restarted for ever, so each hang doubles the wait. It counts ticks, so a computer's sleep is not taken for a hang.
 */
export class Watchdog {
  private patience = FIRST_PATIENCE_SECONDS;
  private allowance = 0;
  private silence = 0;

  /** A large scene is given time to compile from the start. */
  expectRoads(roads: number): void {
    this.allowance = roads / ROADS_A_SECOND;
  }

  hear(): void {
    this.silence = 0;
  }

  /** Call once a second. */
  tick(): 'waiting' | 'hung' {
    if (++this.silence <= this.patience + this.allowance) return 'waiting';
    this.silence = 0;
    this.patience *= 2;
    return 'hung';
  }
}
