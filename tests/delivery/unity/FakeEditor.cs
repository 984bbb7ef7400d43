// As much of UnityEditor as the importer uses. Its undo puts back only what was registered with it.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public static class Undo
    {
        static readonly Stack<Action> steps = new Stack<Action>();
        public static void IncrementCurrentGroup() => steps.Clear();
        public static int GetCurrentGroup() => 0;
        public static void SetCurrentGroupName(string name) { }
        public static void CollapseUndoOperations(int group) { }
        public static void PerformUndo() { while (steps.Count > 0) steps.Pop()(); }

        static Object[] PartsOf(GameObject root) =>
            root.transform.Children.SelectMany(child => PartsOf(child.gameObject)).Concat(root.components).Concat(new[] { root }).ToArray();
        static void SetDestroyed(Object[] parts, bool destroyed) { foreach (var part in parts) part.destroyed = destroyed; }

        public static void RegisterCreatedObjectUndo(GameObject made, string name) => steps.Push(() => SetDestroyed(PartsOf(made), true));
        public static void DestroyObjectImmediate(GameObject root)
        {
            var parts = PartsOf(root);
            SetDestroyed(parts, true);
            steps.Push(() => SetDestroyed(parts, false));
        }
        public static void SetTransformParent(Transform item, Transform parent, string name)
        {
            RegisterCompleteObjectUndo(item, name);
            item.parent = parent;
        }
        public static void RegisterCompleteObjectUndo(Object item, string name)
        {
            foreach (var field in item.GetType().GetFields(BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance))
            {
                var value = field.GetValue(item);
                if (!field.IsNotSerialized) steps.Push(() => field.SetValue(item, value));
            }
        }
    }

    public static class AssetDatabase
    {
        public static readonly Dictionary<string, Object> Assets = new Dictionary<string, Object>();
        public static string[] FindAssets(string filter, string[] folders) => Assets.Keys.Where(path => path.EndsWith(".prefab")).ToArray();
        public static string GUIDToAssetPath(string guid) => guid;
        public static string GetAssetPath(Object asset) => Assets.First(each => each.Value == asset).Key;
        public static T LoadAssetAtPath<T>(string path) where T : Object => (T)Assets[path];
    }

    public static class PrefabUtility
    {
        public static bool IsPartOfPrefabInstance(Object item) => false;
        public static void RecordPrefabInstancePropertyModifications(Object item) { }
    }
    public static class EditorUtility { public static bool IsPersistent(Object item) => AssetDatabase.Assets.ContainsValue(item); }
    public static class EditorApplication { public static bool isPlayingOrWillChangePlaymode; }
    public static class Selection { public static Object activeObject; }
    public class AssetPostprocessor { }
    public class MenuCommand { public Object context; }
    public class MenuItem : Attribute { public MenuItem(string item, bool isValidateFunction = false) { } }
}

namespace UnityEditor.SceneManagement
{
    public static class EditorSceneManager { public static void MarkSceneDirty(int scene) { } }
}
