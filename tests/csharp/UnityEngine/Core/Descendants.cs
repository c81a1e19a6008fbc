using System;
using System.Linq;

namespace UnityEngine;

public sealed partial class GameObject
{
    public GameObject gameObject => this;

    public Component[] GetComponentsInChildren(Type type) => GetComponentsInChildren(type, false);

    public Component[] GetComponentsInChildren(Type type, bool includeInactive) =>
        Subtree()
            .Where(node => includeInactive || node == this || node.activeInHierarchy)
            .SelectMany(node => node.GetComponents(type))
            .ToArray();
}

public partial class Component
{
    public Component[] GetComponentsInChildren(Type t) => GetComponentsInChildren(t, false);

    public Component[] GetComponentsInChildren(Type t, bool includeInactive) =>
        gameObject.GetComponentsInChildren(t, includeInactive);
}
