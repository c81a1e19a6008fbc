using System;
using UnityEngine;

namespace PuerStage
{
    /// <summary>The sorting orders that a game's screens may use.</summary>
    sealed class SortingRange
    {
        public SortingRange(int lowest, int highest)
        {
            if (lowest < short.MinValue || lowest > highest || highest > short.MaxValue)
                throw new ArgumentException(
                    $"{lowest} to {highest} is no sorting range. Put the lower first, and keep both "
                        + $"between {short.MinValue} and {short.MaxValue}."
                );
            Lowest = lowest;
            Highest = highest;
        }

        public int Lowest { get; }

        public int Highest { get; }

        /// <summary>A prefab's Canvas that sorts itself counts from the range's start, and stays within it.</summary>
        public void Confine(GameObject instance)
        {
            foreach (var canvas in instance.GetComponentsInChildren<Canvas>(true))
            {
                if (canvas.overrideSorting)
                    canvas.sortingOrder = Math.Clamp(Lowest + canvas.sortingOrder, Lowest, Highest);
            }
        }
    }
}
