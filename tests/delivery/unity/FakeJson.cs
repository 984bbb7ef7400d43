// JsonUtility by its documented rules: public fields of [Serializable] types. Any other key is dropped without a word.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace UnityEngine
{
    public static class JsonUtility
    {
        static readonly Regex Token = new Regex(@"""(\\.|[^""\\])*""|[\[\]{}]|[^\s,:\[\]{}]+");

        static FieldInfo[] FieldsOf(Type type) =>
            type != null && type.IsSerializable ? type.GetFields(BindingFlags.Public | BindingFlags.Instance) : new FieldInfo[0];

        public static T FromJson<T>(string json) =>
            (T)Read(new Queue<string>(Token.Matches(json).Cast<Match>().Select(each => each.Value)), typeof(T));

        static object Read(Queue<string> tokens, Type type)
        {
            var token = tokens.Dequeue();
            if (token == "[")
            {
                var items = new System.Collections.ArrayList();
                while (tokens.Peek() != "]") items.Add(Read(tokens, type?.GetElementType()));
                tokens.Dequeue();
                return type == null ? null : items.ToArray(type.GetElementType());
            }
            if (token == "{")
            {
                var made = type == null ? null : Activator.CreateInstance(type);
                for (string key; (key = tokens.Dequeue()) != "}";)
                {
                    var field = Array.Find(FieldsOf(type), each => each.Name == key.Trim('"'));
                    var value = Read(tokens, field?.FieldType);
                    field?.SetValue(made, value);
                }
                return made;
            }
            if (token[0] == '"') return Regex.Unescape(token.Substring(1, token.Length - 2));
            return type == null ? null : Convert.ChangeType(token, type, CultureInfo.InvariantCulture);
        }

        public static string ToJson(object value)
        {
            if (value == null) return "null";
            if (value is string) return $"\"{Regex.Replace((string)value, "[\\x00-\\x1f\"\\\\]", m => $"\\u{(int)m.Value[0]:x4}")}\"";
            if (value is bool) return value.ToString().ToLowerInvariant();
            if (value.GetType().IsPrimitive) return Convert.ToDouble(value).ToString("R", CultureInfo.InvariantCulture);
            if (value is Array) return $"[{string.Join(",", ((Array)value).Cast<object>().Select(ToJson))}]";
            return "{" + string.Join(",", FieldsOf(value.GetType()).Select(each => $"\"{each.Name}\":{ToJson(each.GetValue(value))}")) + "}";
        }
    }
}
