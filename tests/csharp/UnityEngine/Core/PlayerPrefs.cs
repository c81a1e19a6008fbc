using System.Collections.Generic;

namespace UnityEngine;

/// <summary>A key holds one value, and reading it as another type gives the default.</summary>
public partial class PlayerPrefs
{
    static readonly Dictionary<string, object> values = [];

    public static void SetInt(string key, int value) => values[key] = value;

    public static int GetInt(string key) => GetInt(key, 0);

    public static int GetInt(string key, int defaultValue) =>
        values.GetValueOrDefault(key) is int value ? value : defaultValue;

    public static void SetFloat(string key, float value) => values[key] = value;

    public static float GetFloat(string key) => GetFloat(key, 0);

    public static float GetFloat(string key, float defaultValue) =>
        values.GetValueOrDefault(key) is float value ? value : defaultValue;

    public static void SetString(string key, string value) => values[key] = value;

    public static string GetString(string key) => GetString(key, "");

    public static string GetString(string key, string defaultValue) =>
        values.GetValueOrDefault(key) is string value ? value : defaultValue;

    public static bool HasKey(string key) => values.ContainsKey(key);

    public static void DeleteKey(string key) => values.Remove(key);

    public static void DeleteAll() => values.Clear();

    public static void Save() { }
}
