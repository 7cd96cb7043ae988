package dev.dynaloom.processor.internal.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@code @ItemCollection}.
 *
 * @param by the shared parts as written, which name the generated method's parameters
 * @param members at least one, by name
 * @param index the declared index to use, or null to let the planner choose
 */
public record CollectionPattern(
    String name,
    List<String> by,
    List<Member> members,
    boolean consistent,
    @Nullable String index,
    Location location) {
  public CollectionPattern {
    by = List.copyOf(by);
    members = List.copyOf(members);
  }

  /**
   * One type in a collection.
   *
   * @param by its own parts for the collection's; all members agree on their types and buckets
   * @param single whether {@code by} holds its whole id, so that there is at most one
   */
  public record Member(
      String name,
      ClassRef item,
      List<Part> by,
      List<Part> sortBy,
      @Nullable WhenClauses when,
      boolean single,
      Location location) {
    public Member {
      by = List.copyOf(by);
      sortBy = List.copyOf(sortBy);
    }

    /** Whether reading backwards can give its order, with keys that need no {@code desc}. */
    public boolean isReversible() {
      return single || sortBy.stream().allMatch(part -> part.has(Part.Function.DESC));
    }

    /** The member as its keys have it, if the collection is read backwards. */
    public Member reversed() {
      if (single || !isReversible()) {
        return this;
      }
      List<Part> ascending =
          sortBy.stream()
              .map(
                  part ->
                      new Part(
                          part.field(),
                          part.calls().stream()
                              .filter(call -> call.function() != Part.Function.DESC)
                              .toList()))
              .toList();
      return new Member(name, item, by, ascending, when, false, location);
    }
  }
}
