package dev.dynaloom.samples.blog.indexed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.samples.blog.Post;
import dev.dynaloom.samples.blog.Tag;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;

@EngineTest
class IndexedBlogTest {
  private Sandbox sandbox;
  private IndexedBlogTable db;

  @BeforeEach
  void storeTheExample(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = IndexedBlogTable.on(sandbox.client(), sandbox.name());
    db.createTable();
    db.post().create(new Post(1, "Graphs", "Nodes and edges."));
    db.tag().create(new Tag(1, "Databases"));
    db.postTag().link(PostTag.of(1, 1));
    sandbox.forgetRequests();
  }

  @Test
  void storesOneRowForALinkAndHasOneIndex() {
    assertThat(sandbox.keys())
        .containsExactlyInAnyOrder("Post-1 / Post-1", "Tag-1 / Tag-1", "Post-1 / Tag-1");
    assertThat(
            sandbox
                .rawClient()
                .describeTable(table -> table.tableName(sandbox.name()))
                .table()
                .globalSecondaryIndexes())
        .hasSize(1);
  }

  @Test
  void readsForwardsInTheTableAndBackwardsInTheIndex() {
    PostTag link = new PostTag(1, 1, "Graphs", "Databases");

    assertThat(db.postTag().from(PostKey.of(1)).list()).containsExactly(link);
    assertThat(db.postTag().to(TagKey.of(1)).list()).containsExactly(link);
    assertThat(sandbox.requests(QueryRequest.class))
        .extracting(QueryRequest::indexName)
        .containsExactly(null, "GSI1");
  }

  @Test
  void renamingATagChangesItsCopy() {
    db.tag().update(TagKey.of(1), tag -> tag.title("Storage"));

    assertThat(db.postTag().from(PostKey.of(1)).list())
        .containsExactly(new PostTag(1, 1, "Graphs", "Storage"));
  }
}
