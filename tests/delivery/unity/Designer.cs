// Imports, adds a designer's own work, and imports again. Each line that it prints is something found.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Greenwave;
using UnityEditor;
using UnityEngine;

class Horn : MonoBehaviour { public TrafficWaypoint target; }

static class Designer
{
    static readonly TextAsset Source = new TextAsset { name = "town" };

    static void Call(string method, params object[] arguments) =>
        typeof(TrafficMenus).GetMethod(method, BindingFlags.NonPublic | BindingFlags.Static).Invoke(null, arguments);
    static void Say(string what, object found) => Console.WriteLine($"{what}: {found}");
    static bool IsAt(Vector3 point, float x, float y, float z) => Vector3.Distance(point, new Vector3(x, y, z)) < 0.01;
    static string Ids(TrafficObject[] objects) => string.Join(" ", objects.Select(each => each.id));
    static string Tree(Transform item) =>
        $"{item.gameObject.name} {item.gameObject.activeSelf} {Vector3.Distance(item.position, new Vector3(1, 2, 3)):F1} " +
        $"({string.Join(",", item.Children.Select(Tree))})";

    static void FileBecomes(string file)
    {
        Source.text = File.ReadAllText(file);
        Call("OnPostprocessAllAssets", new[] { "Assets/town.json" }, new string[0], new string[0], new string[0]);
    }

    static void Main(string[] files)
    {
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        if (files.Length == 1)
        {
            var data = JsonUtility.FromJson<ExportData>(Source.text = File.ReadAllText(files[0]));
            TrafficImporter.Import(Source);
            File.WriteAllText(files[0], JsonUtility.ToJson(data));
            return;
        }
        Selection.activeObject = AssetDatabase.Assets["Assets/town.json"] = Source;
        AssetDatabase.Assets["Assets/Cars/Taxi.prefab"] = new GameObject("Taxi");
        FileBecomes(files[0]);
        Call("ImportSelected");
        var system = Resources.FindObjectsOfTypeAll<TrafficSystem>().Single();
        var main = system.paths[0];
        var start = main.waypoints[0];
        var lines = system.crossings[0].stopLines;
        Say("paths", Ids(system.paths));
        Say("waypoint is placed", IsAt(start.transform.position, -10, 3, 20) && start.transform.parent == main.transform);
        Say("spawner faces along its path", IsAt(system.spawners[0].transform.TransformPoint(new Vector3(0, 0, 5)), -15, 3, 20));
        Say("spawner knows its path", system.spawners[0].path == main);
        Say("stop lines under the crossing", lines.Count(line => line.transform.parent == system.crossings[0].transform));
        Say("property", main.properties.Single().text);
        Say("taxi", system.PrefabOf("taxi").name);

        var horn = main.gameObject.AddComponent<Horn>();
        horn.target = start;
        var sign = new GameObject("Sign");
        var side = system.paths[1];
        var sideEnd = side.waypoints[1];
        sign.transform.SetParent(sideEnd.transform, false);
        var sideSpawner = system.spawners[1];
        sideSpawner.gameObject.AddComponent<Horn>();
        var sideStart = side.waypoints[0];
        var mainLine = lines.Single(line => line.data.arm == "west");
        system.vehicles.Single(each => each.typeId == "bus").prefab = new GameObject("Coach");
        system.transform.position = new Vector3(1000, 0, 0);
        var before = Tree(system.transform);

        FileBecomes(files[1]);
        Say("paths after", Ids(system.paths));
        Say("same objects", system.paths[0] == main && main.waypoints[0] == horn.target && horn != null);
        Say("same stop line", system.crossings[0].stopLines.Single() == mainLine);
        Say("renamed", main.gameObject.name);
        Say("moved with the system", IsAt(horn.target.transform.position, 1000, 3, 20));
        Say("bus", system.PrefabOf("bus").name);
        Say("bare object is deleted", sideStart == null);
        Say("kept for its child", $"{sign != null} {sideEnd.gameObject.name} {sideEnd.gameObject.activeSelf}");
        Say("stale references", side.waypoints.Length + (sideSpawner.path == null ? 0 : 1) + system.objects.Count(each => each == null));
        Undo.PerformUndo();
        Say("undone", Tree(system.transform) == before && Ids(system.paths) == "main side" && side.waypoints[0] != null);

        FileBecomes(files[1]);
        FileBecomes(files[0]);
        Say("back again", system.paths[1].waypoints[1] == sideEnd && sideEnd.gameObject.activeSelf && sideSpawner.path == side);
        var count = UnityEngine.Object.All.Count;
        Call("ImportSelected");
        Say("made by a repeat", UnityEngine.Object.All.Count - count);
        before = Tree(system.transform);
        FileBecomes(files[2]);
        Say("wrong target", $"{Tree(system.transform) == before} {Debug.Lines.Last()}");
    }
}
