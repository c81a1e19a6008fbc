using System.Collections.Generic;

namespace UnityEngine;

public enum AnimatorUpdateMode
{
    Normal = 0,
    UnscaledTime = 2,
}

public struct AnimatorStateInfo
{
    internal string Name;

    public float normalizedTime { get; internal set; }

    public bool IsName(string name) => name == Name;
}

/// <summary>Keeps the time of one layer's state, and animates nothing.</summary>
public class Animator : Behaviour
{
    /// <summary>Seconds, by the hash of the state's name.</summary>
    internal readonly Dictionary<int, float> Lengths = [];
    AnimatorStateInfo state;

    public AnimatorUpdateMode updateMode { get; set; }

    public static int StringToHash(string name) => name.GetHashCode();

    public bool HasState(int layerIndex, int stateID) => Native(Lengths).ContainsKey(stateID);

    public void Play(string stateName, int layer, float normalizedTime) =>
        state = Native(new AnimatorStateInfo { Name = stateName, normalizedTime = normalizedTime });

    public AnimatorStateInfo GetCurrentAnimatorStateInfo(int layerIndex) => Native(state);

    public void Update(float deltaTime)
    {
        if (state.Name != null)
            state.normalizedTime += deltaTime / Lengths[StringToHash(state.Name)];
    }
}
