using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Greenwave
{
    /// <summary>Turns an export into GameObjects, or brings those of an earlier import up to date, as one undo step.</summary>
    public static class TrafficImporter
    {
        public const string UndoName = "Import Traffic";

        /// <summary>Makes a system if given none. Throws, with nothing changed, if the file is not for this importer.</summary>
        public static TrafficSystem Import(TextAsset source, TrafficSystem system = null)
        {
            var data = Read(source);
            Undo.IncrementCurrentGroup();
            var group = Undo.GetCurrentGroup();
            if (system == null)
            {
                var root = new GameObject("Traffic System");
                system = root.AddComponent<TrafficSystem>();
                Undo.RegisterCreatedObjectUndo(root, UndoName);
            }
            var placer = new TrafficObjectPlacer(system, data.properties);
            placer.WillChange(system);
            system.source = source;
            system.Data = data;
            system.vehicles = MapVehicles(system.vehicles, data.vehicleTypes);
            PlaceNetwork(placer, system, data);
            PlaceStaging(placer, data);
            placer.Finish();
            Undo.SetCurrentGroupName(UndoName);
            Undo.CollapseUndoOperations(group);
            EditorSceneManager.MarkSceneDirty(system.gameObject.scene);
            return system;
        }

        static ExportData Read(TextAsset source)
        {
            if (source == null) throw new ArgumentException("The Traffic System has no Source.");
            var data = JsonUtility.FromJson<ExportData>(source.text);
            if (data == null || data.format != ExportData.Format)
                throw new ArgumentException($"{source.name} is not a Greenwave export.");
            if (data.version != ExportData.Version)
                throw new ArgumentException($"{source.name} and these scripts are of different versions. Export both again.");
            if (data.target != "unity")
                throw new ArgumentException($"{source.name} is in the axes of {data.target}. Export it for Unity.");
            return data;
        }

        /// <summary>A choice once made stays, even while its type is out of the export.</summary>
        static VehiclePrefab[] MapVehicles(VehiclePrefab[] before, VehicleTypeData[] types)
        {
            var kept = before.Where(each => each.prefab != null || types.Any(type => type.id == each.typeId));
            var added = types.Where(type => before.All(each => each.typeId != type.id));
            return kept.Concat(added.Select(type => new VehiclePrefab { typeId = type.id, prefab = PrefabNamedAs(type) })).ToArray();
        }

        static GameObject PrefabNamedAs(VehicleTypeData type)
        {
            var names = new HashSet<string>(StringComparer.OrdinalIgnoreCase) { type.id, type.name };
            var files = AssetDatabase.FindAssets("t:Prefab", new[] { "Assets" })
                .Select(guid => AssetDatabase.GUIDToAssetPath(guid))
                .Where(file => names.Contains(Path.GetFileNameWithoutExtension(file)))
                .ToArray();
            return files.Length == 1 ? AssetDatabase.LoadAssetAtPath<GameObject>(files[0]) : null;
        }

        static void PlaceNetwork(TrafficObjectPlacer placer, TrafficSystem system, ExportData data)
        {
            var movements = data.movements.ToLookup(each => each.stopLineId);
            var stopLines = data.stopLines.ToLookup(each => each.crossingId + each.nodeId);
            Func<TrafficObject, TrafficStopLine[]> placeStopLines = owner => Array.ConvertAll(stopLines[owner.id].ToArray(), each =>
            {
                var line = placer.Place<TrafficStopLine>(owner, each.id, $"Stop Line {each.arm}", each.position, each.heading);
                line.data = each;
                line.movements = movements[each.id].ToArray();
                return line;
            });

            system.paths = Array.ConvertAll(data.paths, each =>
            {
                var path = placer.Place<TrafficPath>(placer.Group("Paths"), each.id, each.name);
                path.data = each;
                path.waypoints = each.waypoints
                    .Select((point, i) => placer.Place<TrafficWaypoint>(path, point.id, $"Waypoint {i + 1}", point.position))
                    .ToArray();
                return path;
            });
            system.crossings = Array.ConvertAll(data.crossings, each =>
            {
                var crossing = placer.Place<TrafficCrossing>(placer.Group("Crossings"), each.id, each.name, each.position, each.heading);
                crossing.data = each;
                crossing.stopLines = placeStopLines(crossing);
                return crossing;
            });
            // A plain joint between two segments of a road would only be clutter.
            var hosts = new HashSet<string>(data.spawners.Select(each => each.nodeId));
            var nodes = Array.FindAll(data.nodes, each => each.control != "none" || each.armIds.Length != 2 || hosts.Contains(each.id));
            system.junctions = Array.ConvertAll(nodes, each =>
            {
                var junction = placer.Place<TrafficJunction>(placer.Group("Junctions"), each.id, each.name, each.position);
                junction.data = each;
                junction.stopLines = placeStopLines(junction);
                return junction;
            });
            system.spawners = Array.ConvertAll(data.spawners, each =>
            {
                var spawner = placer.Place<TrafficSpawner>(placer.Group("Spawners"), each.id, each.name, each.position, each.heading);
                spawner.data = each;
                spawner.path = placer.Placed<TrafficPath>(each.pathId);
                spawner.junction = placer.Placed<TrafficJunction>(each.nodeId);
                return spawner;
            });
        }

        static void PlaceStaging(TrafficObjectPlacer placer, ExportData data)
        {
            foreach (var each in data.stops)
                placer.Place<TrafficStop>(placer.Group("Stops"), each.id, each.name, each.position);
            foreach (var each in data.heroes)
                placer.Place<TrafficHero>(placer.Group("Heroes"), each.id, each.name, each.position, each.heading).data = each;
            foreach (var each in data.volumes)
                placer.Place<TrafficVolume>(placer.Group("Volumes"), each.id, each.name, each.position, each.heading).data = each;
            foreach (var each in data.closures)
                placer.Place<TrafficClosure>(placer.Group("Closures"), each.id, each.name, each.position).data = each;
            foreach (var each in data.players)
                placer.Place<TrafficPlayer>(placer.Group("Players"), each.id, each.name, each.position, each.heading).data = each;
            foreach (var each in data.bookmarks)
                placer.Place<TrafficBookmark>(placer.Group("Bookmarks"), each.id, each.name, each.position, each.heading, each.pitch).data = each;
            foreach (var each in data.cues)
            {
                var cue = placer.Place<TrafficCue>(placer.Group("Cues"), each.id, each.name);
                cue.data = each;
                cue.volume = placer.Placed<TrafficVolume>(each.volumeId);
            }
        }
    }
}
