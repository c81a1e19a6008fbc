using UnityEngine;

namespace PuerStage.Development
{
    /// <summary>Gives each boot of a <see cref="StageHost"/> a client. The host knows nothing of this assembly.</summary>
    static class DevHooks
    {
        // The client evaluates the real bundle, so that if it throws the env is still there for the next save.
        static readonly (string, string) EmptyBundle = ("undefined", BuiltInBundle.FileName);

        static DevClient booting;
        static BuiltInTraces traces;

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        internal static void Install()
        {
            // With domain reload off, the last play session's are still there.
            Uninstall();
            StageHost.DevelopmentBundle = OnBoot;
            Session.Started += OnStarted;
        }

        internal static void Uninstall()
        {
            StageHost.DevelopmentBundle = null;
            Session.Started -= OnStarted;
            booting?.Dispose();
            booting = null;
            StopTracing();
        }

        static (string, string)? OnBoot()
        {
            booting?.Dispose();
            StopTracing();
            booting = Application.isEditor ? new DevClient(Pairing.OfEditor) : PlayerClient();
            var isServed = booting?.WaitForServer() == true;
#if UNITY_EDITOR
            ScriptDebugger.Port = booting?.DebugPort ?? ScriptDebugger.Off;
            // A downloaded bundle runs under the same name, and the map is not its own.
            if (Application.isEditor && !isServed && StageHost.Current.BundleSource == null)
                traces = BuiltInTraces.Install();
#endif
            return isServed ? EmptyBundle : null;
        }

        // What was built into a player cannot change, so it is read once.
        static DevClient PlayerClient() =>
            Pairing.OfPlayer() is { } pairing ? new DevClient(() => pairing) : null;

        static void OnStarted(Session session)
        {
            var client = booting;
            booting = null;
            client?.Join(session);
            session.Ended += StopTracing;
        }

        static void StopTracing()
        {
            traces?.Dispose();
            traces = null;
        }
    }
}
