package dev.dynaloom.samples.blog.indexed;

import dev.dynaloom.Copy;
import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;
import dev.dynaloom.samples.blog.Post;
import dev.dynaloom.samples.blog.Tag;

/** Files a post under a tag, in a row at the post alone. */
@Edge(mirrored = false)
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
