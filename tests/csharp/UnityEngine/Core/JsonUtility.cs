using System.IO;
using System.Runtime.Serialization.Json;
using System.Text;

namespace UnityEngine;

/// <summary>For [Serializable] classes whose fields are all public. Unlike Unity's, it needs each in the JSON.</summary>
public static class JsonUtility
{
    public static string ToJson(object obj)
    {
        using var stream = new MemoryStream();
        new DataContractJsonSerializer(obj.GetType()).WriteObject(stream, obj);
        return Encoding.UTF8.GetString(stream.ToArray());
    }

    public static T FromJson<T>(string json) =>
        (T)
            new DataContractJsonSerializer(typeof(T)).ReadObject(
                new MemoryStream(Encoding.UTF8.GetBytes(json))
            );
}
