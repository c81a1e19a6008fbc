using System;
using PuerStage.Editor;
using UnityEditor.Build;

/// <summary>Prepares a player build of the project in the working directory, and says how that went.</summary>
static class Program
{
    static void Main()
    {
        try
        {
            new BundleBeforeBuild().PrepareForBuild(new BuildPlayerContext());
            Console.WriteLine("building");
        }
        catch (BuildFailedException exception)
        {
            Console.WriteLine($"stopped: {exception.Message}");
        }
    }
}
