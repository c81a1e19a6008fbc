using System.Collections.Generic;
using System.Linq;

namespace UnityEngine;

public class Transform : Component
{
    internal readonly List<Transform> Children = [];
    Transform father;

    [SerializeField]
    Vector3 m_LocalScale = Vector3.one;

    protected Transform() { }

    public Transform parent => Native(father);

    public int childCount => Native(Children).Count;

    public Vector3 localScale
    {
        get => Native(m_LocalScale);
        set => m_LocalScale = Native(value);
    }

    public void SetParent(Transform parent, bool worldPositionStays)
    {
        if (ReferenceEquals(Native(parent), father))
            return;
        Link(parent);
        Owner.RefreshScripts();
    }

    public Transform GetChild(int index) => Native(Children)[index];

    public Transform Find(string n) =>
        n == ""
            ? this
            : n.Split('/').Aggregate(Native(this), (node, step) => node?.Children.Find(c => c.name == step));

    public bool IsChildOf(Transform parent) => this == parent || father?.IsChildOf(parent) == true;

    public int GetSiblingIndex() => parent?.Children.IndexOf(this) ?? 0;

    public void SetSiblingIndex(int index)
    {
        if (parent?.Children.Remove(this) == true)
            father.Children.Insert(System.Math.Min(index, father.Children.Count), this);
    }

    public void SetAsFirstSibling() => SetSiblingIndex(0);

    public void SetAsLastSibling() => SetSiblingIndex(int.MaxValue);

    internal void Link(Transform parent)
    {
        father?.Children.Remove(this);
        father = parent;
        parent?.Children.Add(this);
    }
}
