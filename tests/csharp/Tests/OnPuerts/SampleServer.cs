using System.Diagnostics;

namespace PuerStage.Tests;

/// <summary>The sample's real server, in a process of its own on loopback.</summary>
public sealed class SampleServer : IDisposable
{
    readonly Process process;

    public SampleServer(string script, string saves)
    {
        process = Process.Start(
            new ProcessStartInfo(Environment.GetEnvironmentVariable("PUERSTAGE_NODE"), [script])
            {
                Environment = { ["PORT"] = "0", ["SAVES"] = saves },
                RedirectStandardOutput = true,
            }
        );
        Port = process.StandardOutput.ReadLine().Split(':')[^1];
    }

    public string Port { get; }

    public void Dispose()
    {
        process.Kill();
        process.WaitForExit();
    }
}
