using System;
using UnityEngine;

namespace Greenwave
{
    [Serializable]
    public class VehiclePrefab
    {
        public string typeId;
        public GameObject prefab;
    }

    /// <summary>The root of an imported export. Move or turn it, and all of the traffic goes with it.</summary>
    [DisallowMultipleComponent]
    public partial class TrafficSystem : MonoBehaviour
    {
        public TextAsset source;
        [Tooltip("The prefab for each vehicle type. Importing again keeps these.")]
        public VehiclePrefab[] vehicles = { };
        public TrafficPath[] paths = { };
        public TrafficSpawner[] spawners = { };
        public TrafficCrossing[] crossings = { };
        public TrafficJunction[] junctions = { };
        /// <summary>All that imports have made. A copy of one is not here, and so is left alone.</summary>
        [HideInInspector] public TrafficObject[] objects = { };

        [NonSerialized] ExportData data;

        /// <summary>The whole export, in this object's own space. It is read from the source when first asked for.</summary>
        public ExportData Data
        {
            get { return data ?? (data = JsonUtility.FromJson<ExportData>(source.text)); }
            set { data = value; }
        }

        /// <summary>Null if the type has none.</summary>
        public GameObject PrefabOf(string typeId) => Array.Find(vehicles, each => each.typeId == typeId)?.prefab;

        void OnDrawGizmosSelected()
        {
            if (source == null) return;
            Gizmos.matrix = transform.localToWorldMatrix;
            Gizmos.color = Color.green;
            foreach (var lane in Data.lanes)
                for (var i = 1; i < lane.points.Length; i++) Gizmos.DrawLine(lane.points[i - 1], lane.points[i]);
        }
    }
}
