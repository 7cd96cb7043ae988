package dev.dynaloom.acceptance.mixed;

import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.VersionConflictException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The calls on an entity's draft. */
final class Drafts {
  private Drafts() {}

  /** The calls that suit the target, each as often as it should be drawn. */
  static List<Function<Target, Call>> suiting(Target target) {
    if (!target.type().has(Type.Trait.DRAFTS)) {
      return List.of();
    }
    return draftOf(target) == null && !target.dice().oneIn(8)
        ? List.of(Drafts::put, Drafts::update, Drafts::update)
        : List.of(
            Drafts::put,
            Drafts::update,
            Drafts::discard,
            Drafts::commit,
            Drafts::commit,
            Drafts::commit,
            Drafts::commit);
  }

  /** The application edits the draft, or the committed value if that has left the draft behind. */
  static Call put(Target target) {
    Map<String, Object> base = isCurrent(target) ? draftOf(target) : target.live();
    Map<String, Object> value = target.nextValue(base);
    return new Call(
        "putDraft " + value,
        target.refusals(),
        () -> target.call("putDraft", target.release().javaValue(target.type(), value)),
        () -> store(target, target.overwrite(base, value)));
  }

  static Call update(Target target) {
    Map<String, Object> base = draftOf(target) == null ? target.live() : draftOf(target);
    Edits edits = Edits.random(target, base);
    return new Call(
        "updateDraft " + edits,
        target.refusals().must(base == null, NotFoundException.class),
        () -> target.call("updateDraft", target.javaKey(), edits.lambda()),
        () -> store(target, edits.result()));
  }

  static Call commit(Target target) {
    Map<String, Object> draft = draftOf(target);
    return new Call(
        "commitDraft",
        draft == null
            ? new Refusals().must(true, NotFoundException.class)
            : target
                .refusalsOfStoring(draft)
                .must(!isCurrent(target), VersionConflictException.class),
        () -> target.call("commitDraft", target.javaKey()),
        () -> {
          target.item().draft = null;
          return target.store(draft);
        });
  }

  static Call discard(Target target) {
    return new Call(
        "discardDraft",
        new Refusals(),
        () -> target.call("discardDraft", target.javaKey()),
        () -> target.item().draft = null);
  }

  private static Map<String, Object> store(Target target, Map<String, Object> next) {
    target.item().draft =
        target.timed(target.live() == null ? draftOf(target) : target.live(), next);
    return target.item().draft;
  }

  private static Map<String, Object> draftOf(Target target) {
    return target.reference().unlessExpired(target.item().draft);
  }

  private static boolean isCurrent(Target target) {
    return draftOf(target) != null
        && Item.versionOf(draftOf(target)) == Item.versionOf(target.live());
  }
}
