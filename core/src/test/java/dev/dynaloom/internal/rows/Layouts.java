package dev.dynaloom.internal.rows;

import dev.dynaloom.internal.key.KeyTemplate;
import dev.dynaloom.internal.layout.AttributeForm;
import dev.dynaloom.internal.layout.AttributeType;
import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.Placement;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowLayout;
import dev.dynaloom.internal.layout.RowLayout.Role;
import dev.dynaloom.internal.layout.TypeLayout;
import java.util.List;

/** A small table with one of each kind of row. Attribute values are their own text. */
final class Layouts {
  static final AttributeForm<String> TEXT =
      new AttributeForm<>() {
        @Override
        public String text(String value) {
          return value;
        }

        @Override
        public String scalar(AttributeType type, String text) {
          return text;
        }

        @Override
        public String list(List<String> elements) {
          return elements.toString();
        }

        @Override
        public List<String> members(String value) {
          return List.of(value.split("/"));
        }

        @Override
        public int size(String value) {
          return value.length();
        }
      };

  private static final List<String> ID = List.of("id");

  static final Layout TABLE =
      new Layout(
          "t",
          IndexLayout.table("PK", "SK"),
          List.of(IndexLayout.global("GSI1", "GSI1PK", "GSI1SK")),
          "_type",
          "_ttl",
          false,
          List.of(
              TypeLayout.of(
                  "Score",
                  List.of("id", "game", "points", "note"),
                  ID,
                  List.of(
                      RowLayout.of(
                          "Score",
                          Role.MAIN,
                          at("Score#{id:text}", "Score"),
                          Placement.inIndex(
                              "GSI1", key("Game#{game:text}"), key("{points:text}"))))),
              TypeLayout.of(
                  "User",
                  List.of("id", "name", "email", "note"),
                  ID,
                  List.of(
                      RowLayout.of("User", Role.MAIN, at("User#{id:text}", "User")),
                      RowLayout.of(
                          "User.email", Role.GUARD, at("_unique#{email:text}", "_unique")))),
              TypeLayout.of(
                      "Page",
                      List.of("id", "slug", "body", "version"),
                      ID,
                      List.of(
                          RowLayout.of("Page", Role.MAIN, at("Page#{id:text}", "Page")),
                          RowLayout.of(
                                  "Page.bySlug",
                                  Role.LOOKUP,
                                  at("_lookup#{slug:text}", "{id:text}"))
                              .withOnly(List.of("slug", "gone")),
                          RowLayout.of(
                              "Page.history",
                              Role.HISTORY,
                              at("_history#{id:text}", "{version:text}"))))
                  .with(TypeLayout.Trait.VERSION, List.of("version"))
                  .withRetired(List.of("gone")),
              TypeLayout.of(
                  "Post",
                  List.of("id", "tags"),
                  ID,
                  List.of(
                      RowLayout.of("Post", Role.MAIN, at("Post#{id:text}", "Post")),
                      RowLayout.of(
                              "Post.tagged",
                              Role.LOOKUP,
                              at("_lookup#{ignoreCase(each(tags)):text}", "{id:text}"))
                          .withOnly(ID))),
              TypeLayout.of(
                      "Pass",
                      List.of("id", "_ttl"),
                      ID,
                      List.of(RowLayout.of("Pass", Role.MAIN, at("Pass#{id:text}", "Pass"))))
                  .with(TypeLayout.Trait.TTL, List.of("_ttl")),
              TypeLayout.of(
                      "Friend",
                      List.of("a", "b", "aName", "bName", "note"),
                      List.of("a", "b"),
                      List.of(
                          RowLayout.of(
                              "Friend", Role.MAIN, at("User#{a:text}", "Friend#{b:text}"))))
                  .withReferences(
                      List.of(end(Reference.Side.FROM, "a"), end(Reference.Side.TO, "b")),
                      List.of(
                          new TypeLayout.Swap("a", "b"), new TypeLayout.Swap("aName", "bName")))),
          List.of(),
          List.of(),
          List.of());

  private Layouts() {}

  private static Reference end(Reference.Side side, String attribute) {
    return new Reference(
        side,
        "User",
        List.of(attribute),
        "_edges.Friend",
        null,
        List.of(new Reference.Copy(attribute + "Name", "name")),
        0);
  }

  private static Placement at(String partition, String sort) {
    return Placement.inTable(key(partition), key(sort));
  }

  private static KeyTemplate key(String text) {
    return KeyTemplate.parse('#', text);
  }
}
