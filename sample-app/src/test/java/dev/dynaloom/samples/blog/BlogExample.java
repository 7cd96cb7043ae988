package dev.dynaloom.samples.blog;

import dev.dynaloom.samples.demo.Example;
import dev.dynaloom.samples.demo.Question;
import dev.dynaloom.samples.demo.Stage;
import java.util.List;

/** Two posts and three tags, with one link. */
public final class BlogExample implements Example {
  private static final Post GRAPHS = new Post(1, "Graphs", "Nodes and edges.");
  private static final Tag DATABASES = new Tag(1, "Databases");

  final BlogTable db;

  public BlogExample(Stage stage) {
    db = BlogTable.on(stage.client(), stage.tableName());
    db.createTable();
    db.post().putAll(List.of(GRAPHS, new Post(2, "Queues", "First in, first out.")));
    db.tag().putAll(List.of(DATABASES, new Tag(2, "Serverless"), new Tag(3, "Java")));
    db.postTag().link(PostTag.of(1, 1));
  }

  @Override
  public List<Question> questions() {
    List<PostTag> link = List.of(new PostTag(1, 1, "Graphs", "Databases"));
    return List.of(
        Question.one("A post", () -> db.post().get(PostKey.of(1)), GRAPHS),
        Question.one("A tag", () -> db.tag().get(TagKey.of(1)), DATABASES),
        Question.list("A post's tags", db.postTag().from(PostKey.of(1)), link),
        Question.list(
            "A tag's posts, strongly consistent",
            db.postTag().to(TagKey.of(1)).consistent(),
            link));
  }
}
