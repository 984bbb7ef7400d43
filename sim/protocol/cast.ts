/** A hero that is out, or is waiting for room to set out. */
export interface HeroReport {
  heroId: string;
  /** Undefined until it is out. */
  vehicleId: number | undefined;
}
