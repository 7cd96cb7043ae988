package dev.dynaloom.samples.blog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.samples.demo.Stage;
import dev.dynaloom.testsupport.Sandbox;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BlogTest {

  @AutoClose private final Stage stage = new Stage();
  private final Sandbox sandbox = stage.sandbox();
  private final BlogTable db = new BlogExample(stage).db;

  @BeforeEach
  void forgetTheLoading() {
    sandbox.forgetRequests();
  }

  @Test
  void storesExactlyTheseKeysAndHasNoIndex() {
    assertThat(sandbox.keys())
        .containsExactlyInAnyOrder(
            "Post-1 / Post-1",
            "Post-2 / Post-2",
            "Tag-1 / Tag-1",
            "Tag-2 / Tag-2",
            "Tag-3 / Tag-3",
            "Post-1 / Tag-1",
            "Tag-1 / Post-1");
    assertThat(
            sandbox
                .rawClient()
                .describeTable(table -> table.tableName(sandbox.name()))
                .table()
                .globalSecondaryIndexes())
        .isEmpty();
  }

  @Test
  void listsBothWaysWithTitlesInOneQueryEach() {
    List<PostTag> tagsOfPost = db.postTag().from(PostKey.of(1)).list();
    List<PostTag> postsOfTag = db.postTag().to(TagKey.of(1)).consistent().list();

    assertThat(tagsOfPost).containsExactly(new PostTag(1, 1, "Graphs", "Databases"));
    assertThat(postsOfTag).isEqualTo(tagsOfPost);
    assertThat(sandbox.operations()).containsExactly("Query", "Query");
    assertThat(db.postTag().from(PostKey.of(2)).list()).isEmpty();
    assertThat(db.postTag().to(TagKey.of(2)).list()).isEmpty();
  }

  @Test
  void renamingATagChangesEveryCopy() {
    db.postTag().link(PostTag.of(2, 1));

    db.tag().update(TagKey.of(1), tag -> tag.title("Storage"));

    assertThat(db.postTag().to(TagKey.of(1)).list())
        .containsExactly(
            new PostTag(1, 1, "Graphs", "Storage"), new PostTag(2, 1, "Queues", "Storage"));
    assertThat(sandbox.rows())
        .filteredOn(row -> row.containsKey("tagTitle"))
        .extracting(row -> row.get("tagTitle").s())
        .containsExactly("Storage", "Storage", "Storage", "Storage");
  }

  @Test
  void unlinkingRemovesBothRows() {
    db.postTag().unlink(PostTagKey.of(1, 1));

    assertThat(sandbox.keys()).hasSize(5).doesNotContain("Post-1 / Tag-1", "Tag-1 / Post-1");
  }
}
