// As much of UnityEngine as the scripts use. It keeps the rule that matters most: a destroyed object equals null.
using System;
using System.Collections.Generic;
using System.Linq;
using N = System.Numerics;

namespace UnityEngine
{
    public class Object
    {
        public static readonly List<Object> All = new List<Object>();
        public string name;
        public bool destroyed;
        public Object() { All.Add(this); }
        static object Living(Object o) => (object)o == null || o.destroyed ? null : o;
        public static bool operator ==(Object a, Object b) => Living(a) == Living(b);
        public static bool operator !=(Object a, Object b) => Living(a) != Living(b);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();
    }

    public class TextAsset : Object { public string text; }

    public class GameObject : Object
    {
        public readonly Transform transform;
        public readonly List<Component> components = new List<Component>();
        public bool activeSelf = true;
        public int scene;
        public GameObject(string name = "") { this.name = name; transform = AddComponent<Transform>(); }
        public void SetActive(bool active) { activeSelf = active; }
        public T AddComponent<T>() where T : Component
        {
            var made = Activator.CreateInstance<T>();
            made.gameObject = this;
            components.Add(made);
            return made;
        }
    }

    public class Component : Object
    {
        GameObject owner;
        public GameObject gameObject
        {
            get { if (destroyed) throw new InvalidOperationException("A destroyed object was used."); return owner; }
            set { owner = value; }
        }
        public Transform transform => gameObject.transform;
        public T[] GetComponents<T>() => gameObject.components.OfType<T>().ToArray();
    }

    public class MonoBehaviour : Component { }

    public class Transform : Component
    {
        public Transform parent;
        N.Vector3 localPosition;
        N.Quaternion localRotation = N.Quaternion.Identity;
        N.Quaternion Above => parent == null ? N.Quaternion.Identity : parent.rotation.q;
        N.Vector3 Origin => parent == null ? N.Vector3.Zero : parent.position.v;
        public Transform[] Children => All.OfType<Transform>().Where(each => each != null && each.parent == this).ToArray();
        public int childCount => Children.Length;
        public object localToWorldMatrix => null;
        public Vector3 position
        {
            get { return new Vector3 { v = Origin + N.Vector3.Transform(localPosition, Above) }; }
            set { localPosition = N.Vector3.Transform(value.v - Origin, N.Quaternion.Inverse(Above)); }
        }
        public Quaternion rotation
        {
            get { return new Quaternion { q = Above * localRotation }; }
            set { localRotation = N.Quaternion.Inverse(Above) * value.q; }
        }
        public Vector3 TransformPoint(Vector3 point) => new Vector3 { v = position.v + N.Vector3.Transform(point.v, rotation.q) };
        public void SetParent(Transform to, bool worldPositionStays) { parent = to; }
    }

    public struct Vector3
    {
        internal N.Vector3 v;
        public Vector3(float x, float y, float z) { v = new N.Vector3(x, y, z); }
        public static float Distance(Vector3 a, Vector3 b) => (a.v - b.v).Length();
    }

    public struct Quaternion
    {
        internal N.Quaternion q;
        const float Radians = (float)Math.PI / 180;
        public static Quaternion Euler(float x, float y, float z) =>
            new Quaternion { q = N.Quaternion.CreateFromYawPitchRoll(y * Radians, x * Radians, z * Radians) };
        public static Quaternion operator *(Quaternion a, Quaternion b) => new Quaternion { q = a.q * b.q };
    }

    public struct Color { public static Color green; }
    public static class Gizmos
    {
        public static object matrix;
        public static Color color;
        public static void DrawLine(Vector3 from, Vector3 to) { }
    }
    public static class Resources
    {
        public static T[] FindObjectsOfTypeAll<T>() where T : Object => Object.All.OfType<T>().Where(each => !each.destroyed).ToArray();
    }
    public static class Debug
    {
        public static readonly List<string> Lines = new List<string>();
        public static void LogWarning(string line, Object context) => Lines.Add(line);
        public static void LogError(string line, Object context) => Lines.Add(line);
    }
    public class HideInInspector : Attribute { }
    public class DisallowMultipleComponent : Attribute { }
    public class AddComponentMenu : Attribute { public AddComponentMenu(string menu) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
}
