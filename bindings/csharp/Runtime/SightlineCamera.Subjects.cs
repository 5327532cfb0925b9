using System;
using System.Collections.Generic;
using static Sightline.Errors;
using static Sightline.Native;

namespace Sightline
{
    public sealed unsafe partial class SightlineCamera
    {
        /// <summary>Replaces the subjects, before an update. Leave one out, and the camera lets it go.</summary>
        public void SetSubjects(IReadOnlyList<Subject> subjects) =>
            SetSubjects(subjects, Arguments.NotNull(subjects, nameof(subjects)).Count);

        /// <summary>The same with only the first subjects of an array or a list.</summary>
        public void SetSubjects(IReadOnlyList<Subject> subjects, int count)
        {
            Arguments.NotNull(subjects, nameof(subjects));
            Arguments.Index(count, Math.Min(subjects.Count, Limits.MaxSubjects) + 1, nameof(count));
            Subject* copies = stackalloc Subject[Limits.MaxSubjects];
            for (int index = 0; index < count; ++index)
            {
                copies[index] = subjects[index];
                copies[index].Size = sizeof(Subject);
            }
            NativeError error;
            Check(sl_camera_set_subjects(Handle, copies, count, &error), &error);
        }

        /// <summary>Fires a signal for the next update, by default at the player. "lock" and "switch" are the lock-on
        /// buttons. It throws if nothing in the data waits for the name.</summary>
        public void Signal(string name, Vec3? position = null)
        {
            Vec3 at = position.GetValueOrDefault();
            NativeError error;
            Check(sl_camera_signal(Handle, name, position.HasValue ? &at : null, &error), &error);
        }

        /// <summary>The same, but it returns false if nothing waits for the name.</summary>
        public bool TrySignal(string name, Vec3? position = null)
        {
            Vec3 at = position.GetValueOrDefault();
            NativeError error;
            return CheckFound(sl_camera_signal(Handle, name, position.HasValue ? &at : null, &error), &error);
        }

        /// <summary>Call it after each tick. It fires that tick's events as signals, and adds the actors as
        /// subjects.</summary>
        public void FollowGame(SightlineGame game)
        {
            NativeError error;
            Check(sl_camera_follow_game(Handle, Arguments.NotNull(game, nameof(game)).Handle, &error), &error);
        }
    }
}
