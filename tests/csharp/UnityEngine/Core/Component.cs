using System;
using System.Reflection;

namespace UnityEngine;

public class Component : Object
{
    internal GameObject Owner;

    public GameObject gameObject => Native(Owner);

    public Transform transform => gameObject.transform;

    public Component GetComponent(Type type) => gameObject.GetComponent(type);

    public T GetComponent<T>() => gameObject.GetComponent<T>();
}

public class Behaviour : Component
{
    [SerializeField]
    bool m_Enabled = true;

    public bool enabled
    {
        get => Native(m_Enabled);
        set
        {
            m_Enabled = Native(value);
            (this as MonoBehaviour)?.Refresh();
        }
    }

    public bool isActiveAndEnabled => enabled && gameObject.activeInHierarchy;
}

public class MonoBehaviour : Behaviour
{
    bool isAwake;
    bool hasStarted;

    internal bool IsRunning { get; private set; }

    /// <summary>Sends Awake, OnEnable or OnDisable, whichever the script is due.</summary>
    internal void Refresh()
    {
        if (!isAwake && Owner.activeInHierarchy)
        {
            isAwake = true;
            Receive("Awake");
        }
        if (IsRunning == isActiveAndEnabled)
            return;
        IsRunning = !IsRunning;
        Receive(IsRunning ? "OnEnable" : "OnDisable");
    }

    internal void StartOnce()
    {
        if (hasStarted)
            return;
        hasStarted = true;
        Receive("Start");
    }

    internal void End()
    {
        enabled = false;
        if (isAwake)
            Receive("OnDestroy");
    }

    /// <summary>Calls a message method by its name, and logs what it throws.</summary>
    internal void Receive(string message, params object[] arguments)
    {
        const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        try
        {
            GetType().GetMethod(message, Any)?.Invoke(this, arguments);
        }
        catch (TargetInvocationException exception)
        {
            Debug.LogException(exception.InnerException);
        }
    }
}
