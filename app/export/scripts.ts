// The C# that goes with an export. Unity wants each MonoBehaviour in a file of its own name, and editor code alone in
// a folder called Editor, which builds leave out.
import { csharpClasses } from './csharp';
import type { ExportTarget } from './targets';
import importer from './unity/Editor/TrafficImporter.cs?raw';
import menus from './unity/Editor/TrafficMenus.cs?raw';
import objectPlacer from './unity/Editor/TrafficObjectPlacer.cs?raw';
import trafficObject from './unity/TrafficObject.cs?raw';
import trafficSystem from './unity/TrafficSystem.cs?raw';

export const CLASSES_FILE = 'GreenwaveData.cs';

/** The fields of each kind of TrafficObject. */
const COMPONENTS: Record<string, string[]> = {
  TrafficGroup: [],
  TrafficPath: ['PathData data', 'TrafficWaypoint[] waypoints'],
  TrafficWaypoint: [],
  TrafficSpawner: ['SpawnerData data', 'TrafficPath path', 'TrafficJunction junction'],
  TrafficCrossing: ['CrossingData data', 'TrafficStopLine[] stopLines'],
  TrafficJunction: ['NodeData data', 'TrafficStopLine[] stopLines'],
  TrafficStopLine: ['StopLineData data', 'MovementData[] movements'],
  TrafficStop: [],
  TrafficHero: ['HeroData data'],
  TrafficVolume: ['VolumeData data'],
  TrafficClosure: ['ClosureData data'],
  TrafficCue: ['CueData data', 'TrafficVolume volume'],
  TrafficPlayer: ['PlayerData data'],
  TrafficBookmark: ['BookmarkData data'],
};

const componentText = (name: string, fields: string[]): string => `namespace Greenwave
{
    [UnityEngine.AddComponentMenu("")]
    public partial class ${name} : TrafficObject
    {
${fields.map((field) => `        public ${field};\n`).join('')}    }
}
`;

/** Each file's text, by its path in the scripts' folder. */
export function scriptsFor(target: ExportTarget): Record<string, string> {
  const classes = { [CLASSES_FILE]: csharpClasses() };
  if (target !== 'unity') return classes;
  return {
    ...classes,
    'TrafficSystem.cs': trafficSystem,
    'TrafficObject.cs': trafficObject,
    ...Object.fromEntries(
      Object.entries(COMPONENTS).map(([name, fields]) => [`${name}.cs`, componentText(name, fields)]),
    ),
    'Editor/TrafficImporter.cs': importer,
    'Editor/TrafficObjectPlacer.cs': objectPlacer,
    'Editor/TrafficMenus.cs': menus,
  };
}
