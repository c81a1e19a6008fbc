using System;
using UnityEngine.Scripting;

namespace PuerStage
{
    /// <summary>The one delegate through which C# calls a script. It is public for PuerTS's code generator.</summary>
    [Preserve]
    public delegate bool ScriptCallback(int id, double x, double y, string text);

    /// <summary>All that the package needs of a JavaScript engine.</summary>
    interface IScriptEnv : IDisposable
    {
        /// <summary>Forwards to whichever bundle ran last.</summary>
        ScriptCallback Callback { get; }

        void Evaluate(string code, string name);

        void Tick();
    }
}
