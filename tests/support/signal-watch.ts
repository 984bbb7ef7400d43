// Judges drivers at crossings from the trace and the scene alone, without the engine's own idea of the lights.
const radians = (degrees) => (degrees * Math.PI) / 180;

/** A point `forward` metres ahead of a body's centre, in the crossing's own axes. */
function local(crossing, row, forward) {
  const x = row.x + forward * Math.sin(radians(row.heading)) - crossing.position.x;
  const z = row.z + forward * Math.cos(radians(row.heading)) - crossing.position.z;
  const [sin, cos] = [Math.sin(radians(crossing.heading)), Math.cos(radians(crossing.heading))];
  const [east, south] = [x * cos - z * sin, x * sin + z * cos];
  const arm = Math.abs(east) > Math.abs(south) ? (east > 0 ? 'east' : 'west') : south > 0 ? 'south' : 'north';
  const isLevel = Math.abs(row.y - crossing.position.y) < 3;
  return { arm, inside: isLevel && Math.max(Math.abs(east), Math.abs(south)) < crossing.size / 2 };
}

function isRed({ offset, phases }, arm, time) {
  const cycle = phases.reduce((sum, { green, yellow, allRed }) => sum + green + yellow + allRed, 0);
  let into = (((time - offset) % cycle) + cycle) % cycle;
  for (const { go, green, yellow, allRed } of phases) {
    if (into < green + yellow + allRed) return !go.includes(arm) || into > green + yellow + 1e-6;
    into -= green + yellow + allRed;
  }
}

export function watchCrossings(crossings) {
  const outside = new Map(crossings.map((crossing) => [crossing, new Set()]));
  const seen = { entries: 0, onRed: [], standingInside: new Set() };
  const watch = (rows) => {
    for (const crossing of crossings) {
      const wasOutside = outside.get(crossing);
      for (const row of rows) {
        const reach = crossing.size + row.length;
        if (Math.abs(row.x - crossing.position.x) > reach || Math.abs(row.z - crossing.position.z) > reach) {
          wasOutside.add(row.id);
          continue;
        }
        const [nose, tail] = [local(crossing, row, row.length / 2), local(crossing, row, -row.length / 2)];
        if (row.speed < 0.1 && (nose.inside || tail.inside)) seen.standingInside.add(crossing.id);
        if (!nose.inside) wasOutside.add(row.id);
        else if (wasOutside.delete(row.id)) {
          seen.entries++;
          if (isRed(crossing.signal, nose.arm, row.time)) seen.onRed.push(`${crossing.id} ${row.id} at ${row.time}`);
        }
      }
    }
  };
  return { watch, seen };
}
