using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Greenwave
{
    /// <summary>The ways in to an import: two menus, and a change to the file.</summary>
    public class TrafficMenus : AssetPostprocessor
    {
        const string ImportItem = "Assets/Import Greenwave Traffic";
        const string UpdateItem = "CONTEXT/TrafficSystem/Import Again";

        [MenuItem(ImportItem, true)]
        static bool CanImportSelected() => Selection.activeObject is TextAsset && !EditorApplication.isPlayingOrWillChangePlaymode;

        [MenuItem(ImportItem)]
        static void ImportSelected()
        {
            var source = (TextAsset)Selection.activeObject;
            var systems = OpenSystems().Where(each => each.source == source).ToArray();
            foreach (var system in systems.DefaultIfEmpty()) Import(source, system);
        }

        [MenuItem(UpdateItem, true)]
        static bool CanImportAgain(MenuCommand command) =>
            !EditorUtility.IsPersistent(command.context) && !EditorApplication.isPlayingOrWillChangePlaymode;

        [MenuItem(UpdateItem)]
        static void ImportAgain(MenuCommand command)
        {
            var system = (TrafficSystem)command.context;
            Import(system.source, system);
        }

        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            if (EditorApplication.isPlayingOrWillChangePlaymode) return;
            foreach (var system in OpenSystems())
                if (system.source != null && imported.Contains(AssetDatabase.GetAssetPath(system.source))) Import(system.source, system);
        }

        static TrafficSystem[] OpenSystems() =>
            Array.FindAll(Resources.FindObjectsOfTypeAll<TrafficSystem>(), each => !EditorUtility.IsPersistent(each));

        static void Import(TextAsset source, TrafficSystem system)
        {
            try
            {
                TrafficImporter.Import(source, system);
            }
            catch (ArgumentException error)
            {
                Debug.LogError($"The traffic was not imported. {error.Message}", source);
            }
        }
    }
}
