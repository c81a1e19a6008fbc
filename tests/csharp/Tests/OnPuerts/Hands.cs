using UnityEngine.Headless;

namespace PuerStage.Tests;

/// <summary>What a conformance case needs that no script can do in Unity. on-mock.ts has the same for the mock.</summary>
public static class Hands
{
    static Finger finger;

    public static int OpenIds => Bridge.Current.OpenIds;

    public static void AddSprite(string key) => Player.Assets[key] = new Sprite { name = key };

    public static void AddState(Animator animator, string name, float seconds) =>
        animator.States.Add(new(name, seconds));

    public static void Press(GameObject target) => finger = new(target);

    public static void MoveBy(float x, float y) => finger.MoveBy(new(x, y));

    public static void Lift() => finger.Lift();
}
