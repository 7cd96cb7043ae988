package dev.dynaloom.samples.catalogue;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/**
 * An actor's part in a video. It is stored with the video, and read backwards through the index.
 */
@Edge
public record Role(
    @From(Video.class) long videoId,
    @To(Actor.class) long actorId,
    String character,
    @Copy(via = "videoId", field = "title") String videoTitle,
    @Copy(via = "actorId", field = "name") String actorName) {
  /** A new role, whose title and name {@code link} fills in. */
  public static Role of(long videoId, long actorId, String character) {
    return new Role(videoId, actorId, character, "", "");
  }
}
