using System;
using System.Linq;
using PuerStage.Editor;
using UnityEditor;
using UnityEditor.Build;

/// <summary>Plays the editor of the project in the working directory.</summary>
static class Program
{
    static void Main(string[] arguments)
    {
        if (arguments.Contains("menu"))
            UseMenu();
        else
            PrepareBuild(arguments.Contains("development") ? BuildOptions.Development : BuildOptions.None);
    }

    /// <summary>Prepares a player build, and says how that went.</summary>
    static void PrepareBuild(BuildOptions options)
    {
        var context = new BuildPlayerContext { BuildPlayerOptions = new() { options = options } };
        try
        {
            new BundleBeforeBuild().PrepareForBuild(context);
            new PairBeforeBuild().PrepareForBuild(context);
            Console.WriteLine("building");
        }
        catch (BuildFailedException exception)
        {
            Console.WriteLine($"stopped: {exception.Message}");
        }
    }

    /// <summary>Picks the item that each line of input names, and says what the menu then shows.</summary>
    static void UseMenu()
    {
        while (Console.ReadLine() is { } item)
        {
            if (item == "start")
                DevServerMenu.Start();
            else if (item == "stop")
                DevServerMenu.Stop();
            Console.WriteLine(DevServerMenu.IsRunning() ? "menu: running" : "menu: stopped");
        }
    }
}
