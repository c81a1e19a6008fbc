using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine.Headless;

/// <summary>Copies what Unity would serialize. References inside the tree point to the copies.</summary>
static class Cloner
{
    public static GameObject Clone(GameObject original, Transform parent)
    {
        var copies = new Dictionary<Object, Object>();
        var nodes = original.Subtree().ToList();
        foreach (var node in nodes)
        {
            var copy = new GameObject(node.name, isAsset: false)
            {
                IsActive = node.IsActive,
                layer = node.layer,
            };
            copies[node] = copy;
            foreach (var component in node.Components)
                copies[component] = copy.Attach(component.GetType());
            copy.transform.Link(node == original ? parent : (Transform)copies[node.transform.parent]);
        }
        foreach (var component in nodes.SelectMany(node => node.Components))
        foreach (var field in SerializedFields(component.GetType()))
        {
            var value = field.GetValue(component);
            field.SetValue(
                copies[component],
                value is Object target ? copies.GetValueOrDefault(target, target) : value
            );
        }
        var root = (GameObject)copies[original];
        root.name += "(Clone)";
        root.RefreshScripts();
        return root;
    }

    public static IEnumerable<FieldInfo> SerializedFields(Type type)
    {
        const BindingFlags Own =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
        return type == typeof(Component)
            ? []
            : type.GetFields(Own)
                .Where(field => field.IsPublic || field.IsDefined(typeof(SerializeField)))
                .Concat(SerializedFields(type.BaseType));
    }
}
