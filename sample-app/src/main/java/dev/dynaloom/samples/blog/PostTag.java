package dev.dynaloom.samples.blog;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

/** Files a post under a tag. It carries both titles, so a listing needs no second read. */
@Edge(mirrored = true)
public record PostTag(
    @From(Post.class) long postId,
    @To(Tag.class) long tagId,
    @Copy(via = "postId", field = "title") String postTitle,
    @Copy(via = "tagId", field = "title") String tagTitle) {

  /** A new link, whose titles {@code link} fills in. */
  public static PostTag of(long postId, long tagId) {
    return new PostTag(postId, tagId, "", "");
  }
}
