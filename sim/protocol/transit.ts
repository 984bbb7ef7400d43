// Buses, trains and their passengers, as the editor sees them.

export interface LineFigures {
  vehicles: number;
  /** Passengers in them, and how many they could hold. */
  aboard: number;
  room: number;
  waiting: number;
  /** Rides completed. */
  carried: number;
}

export interface StopFigures {
  waiting: number;
  boarded: number;
}

/** By id. Those that nothing serves are left out. */
export interface TransitFigures {
  lines: Map<string, LineFigures>;
  stops: Map<string, StopFigures>;
}

export interface CarrierReport {
  lineId: string;
  /** The one that it is driving to or halted at; none after its last. */
  stopId: string | undefined;
  isHalted: boolean;
  aboard: number;
  capacity: number;
}
