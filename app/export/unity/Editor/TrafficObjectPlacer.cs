using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Greenwave
{
    /// <summary>For one import: finds each object by its id or makes it, and then clears away those not asked for.</summary>
    class TrafficObjectPlacer
    {
        const string UndoName = TrafficImporter.UndoName;

        readonly TrafficSystem system;
        readonly ILookup<string, PropertyData> properties;
        readonly Dictionary<string, TrafficObject> earlier = new Dictionary<string, TrafficObject>();
        readonly Dictionary<string, TrafficObject> placed = new Dictionary<string, TrafficObject>();
        readonly HashSet<Transform> ownParents;
        readonly List<Object> changed = new List<Object>();

        public TrafficObjectPlacer(TrafficSystem system, PropertyData[] all)
        {
            this.system = system;
            // Types have ids of their own, which an object may share.
            properties = all.Where(each => !each.ownerKind.EndsWith("Types")).ToLookup(each => each.ownerId);
            foreach (var each in system.objects)
                if (each != null && each.system == system) earlier[Key(each.GetType(), each.id)] = each;
            ownParents = new HashSet<Transform>(earlier.Values.Select(each => each.transform)) { system.transform };
        }

        static string Key(Type type, string id) => $"{type.Name}/{id}";

        /// <summary>Undo.RecordObject would not do: making an object ends its recording.</summary>
        public void WillChange(params Object[] objects)
        {
            foreach (var each in objects) Undo.RegisterCompleteObjectUndo(each, UndoName);
            changed.AddRange(objects);
        }

        /// <summary>Null if this import has not placed it.</summary>
        public T Placed<T>(string id) where T : TrafficObject
        {
            TrafficObject found;
            return placed.TryGetValue(Key(typeof(T), id), out found) ? (T)found : null;
        }

        public TrafficGroup Group(string name) => Placed<TrafficGroup>(name) ?? Place<TrafficGroup>(system, name, name);

        /// <summary>With no position or no heading, that is left to the designer.</summary>
        public T Place<T>(Component parent, string id, string name, PointData? position = null, float? heading = null, float pitch = 0)
            where T : TrafficObject
        {
            var key = Key(typeof(T), id);
            TrafficObject item;
            if (!earlier.TryGetValue(key, out item)) item = Create<T>(parent.transform);
            else if (MayMove(item.transform, parent.transform)) Undo.SetTransformParent(item.transform, parent.transform, UndoName);
            WillChange(item, item.gameObject, item.transform);
            if (item.isRemoved) item.gameObject.SetActive(true);
            item.isRemoved = false;
            item.system = system;
            item.id = id;
            item.properties = item is TrafficGroup ? new PropertyData[0] : properties[id].ToArray();
            item.gameObject.name = name;
            if (position.HasValue) item.transform.position = system.transform.TransformPoint(position.Value);
            if (heading.HasValue) item.transform.rotation = system.transform.rotation * Quaternion.Euler(pitch, heading.Value, 0);
            placed[key] = item;
            return (T)item;
        }

        static T Create<T>(Transform parent) where T : TrafficObject
        {
            var made = new GameObject();
            made.transform.SetParent(parent, false);
            var item = made.AddComponent<T>();
            Undo.RegisterCreatedObjectUndo(made, UndoName);
            return item;
        }

        /// <summary>One that the designer has put under an object of their own stays there.</summary>
        bool MayMove(Transform item, Transform parent) =>
            item.parent != parent && ownParents.Contains(item.parent) && !PrefabUtility.IsPartOfPrefabInstance(item);

        public void Finish()
        {
            var gone = earlier.Where(each => !placed.ContainsKey(each.Key)).Select(each => each.Value);
            var kept = new List<TrafficObject>();
            // Children first, so that a parent is judged by what is left in it.
            foreach (var item in gone.OrderByDescending(each => Depth(each.transform)).ToArray())
            {
                if (MustStay(item)) kept.Add(item);
                else Undo.DestroyObjectImmediate(item.gameObject);
            }
            foreach (var item in kept) Retire(item);
            system.objects = placed.Values.Concat(kept).ToArray();
            foreach (var each in changed)
                if (PrefabUtility.IsPartOfPrefabInstance(each)) PrefabUtility.RecordPrefabInstancePropertyModifications(each);
        }

        static int Depth(Transform item) => item.parent == null ? 0 : 1 + Depth(item.parent);

        /// <summary>It holds the designer's work, or is part of a prefab, from which Unity lets no script delete.</summary>
        static bool MustStay(TrafficObject item) =>
            item.transform.childCount > 0 || item.GetComponents<Component>().Length > 2 || PrefabUtility.IsPartOfPrefabInstance(item);

        void Retire(TrafficObject item)
        {
            if (item is TrafficGroup) return;
            WillChange(item, item.gameObject);
            foreach (var field in item.GetType().GetFields())
            {
                if (typeof(TrafficObject).IsAssignableFrom(field.FieldType)) field.SetValue(item, null);
                if (typeof(TrafficObject[]).IsAssignableFrom(field.FieldType))
                    field.SetValue(item, Array.CreateInstance(field.FieldType.GetElementType(), 0));
            }
            if (item.isRemoved) return;
            item.isRemoved = true;
            item.gameObject.name += " (removed)";
            item.gameObject.SetActive(false);
            Debug.LogWarning($"{item.gameObject.name} is no longer in the export. It is switched off, not deleted.", item);
        }
    }
}
