using System;
using UnityEngine;

namespace PuerStage
{
    static class Isolated
    {
        /// <summary>Runs somebody else's code. What it throws goes to the console, and the caller goes on.</summary>
        public static void Run(Action action)
        {
            try
            {
                action?.Invoke();
            }
            catch (Exception exception)
            {
                Debug.LogException(exception);
            }
        }
    }
}
