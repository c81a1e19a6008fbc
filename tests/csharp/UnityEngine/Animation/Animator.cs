using System.Collections.Generic;

namespace UnityEngine;

public enum AnimatorUpdateMode
{
    Normal = 0,
    UnscaledTime = 2,
}

public partial struct AnimatorStateInfo
{
    internal string Name;

    public float normalizedTime { get; internal set; }

    public bool IsName(string name) => name == Name;
}

struct AnimatorState(string name, float seconds)
{
    public readonly string Name = name;
    public readonly float Seconds = seconds;
}

/// <summary>Keeps the time of one layer's state, and animates nothing.</summary>
public partial class Animator : Behaviour
{
    [SerializeField]
    internal List<AnimatorState> States = [];

    readonly Dictionary<string, object> parameters = [];
    AnimatorStateInfo state;

    public AnimatorUpdateMode updateMode { get; set; }

    public float speed { get; set; } = 1;

    public static int StringToHash(string name) => name.GetHashCode();

    public bool HasState(int layerIndex, int stateID) =>
        Native(States).Exists(each => StringToHash(each.Name) == stateID);

    public void Play(string stateName) => Play(stateName, -1, 0);

    public void Play(string stateName, int layer, float normalizedTime) =>
        state = Native(new AnimatorStateInfo { Name = stateName, normalizedTime = normalizedTime });

    public AnimatorStateInfo GetCurrentAnimatorStateInfo(int layerIndex) => Native(state);

    public void SetBool(string name, bool value) => Native(parameters)[name] = value;

    public bool GetBool(string name) => Native(parameters).GetValueOrDefault(name) as bool? ?? default;

    public void SetInteger(string name, int value) => Native(parameters)[name] = value;

    public int GetInteger(string name) => Native(parameters).GetValueOrDefault(name) as int? ?? default;

    public void SetFloat(string name, float value) => Native(parameters)[name] = value;

    public float GetFloat(string name) => Native(parameters).GetValueOrDefault(name) as float? ?? default;

    public void SetTrigger(string name) => SetBool(name, true);

    public void ResetTrigger(string name) => SetBool(name, false);

    public void Update(float deltaTime)
    {
        if (state.Name != null)
            state.normalizedTime += deltaTime * speed / States.Find(each => each.Name == state.Name).Seconds;
    }
}
