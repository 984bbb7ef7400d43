using UnityEngine;

namespace Greenwave
{
    /// <summary>Something made from an export. Each import rewrites its name, its place and this component.</summary>
    public abstract partial class TrafficObject : MonoBehaviour
    {
        public TrafficSystem system;
        public string id;
        /// <summary>The custom properties that it has in Greenwave.</summary>
        public PropertyData[] properties;
        /// <summary>It has left the export, and is kept, switched off, for what was added to it here.</summary>
        [HideInInspector] public bool isRemoved;
    }
}
