using PuerStage.Development;

namespace PuerStage.Tests;

/// <summary>Makes the stand-in the editor of a project, with the dev client installed, until it is disposed.</summary>
sealed class DevProject : IDisposable
{
    public DevProject(string folder)
    {
        Application.isEditor = true;
        Application.dataPath = Directory.CreateDirectory(Path.Combine(folder, "Assets")).FullName;
        Application.streamingAssetsPath = Path.Combine(folder, "Streaming");
        UnityEditor.AssetDatabase.Imported.Clear();
        DevHooks.Install();
    }

    public void Dispose()
    {
        UnityEngine.Headless.Player.Stop();
        DevHooks.Uninstall();
        Application.isEditor = false;
        ScriptDebugger.Port = ScriptDebugger.Off;
    }
}
