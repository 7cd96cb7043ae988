package dev.dynaloom.acceptance.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.HistoryEntry;
import dev.dynaloom.runtime.OutcomeUnknownException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Makes the application's writes, and holds each outcome against the reference. */
final class Traffic {
  /** A new family of calls is one more entry. */
  private static final List<Function<Target, List<Function<Target, Call>>>> CALLS =
      List.of(Writes::suiting, Drafts::suiting);

  private final Reference reference;
  private final Dice dice;
  private final Journal journal;
  private final Wire wire;
  private boolean flawless;
  private Release newest;
  private Key lastWritten;

  Traffic(Reference reference, Dice dice, Journal journal, Wire wire) {
    this.reference = reference;
    this.dice = dice;
    this.journal = journal;
    this.wire = wire;
  }

  /** From now on this release reads back what the others write, so that a loss shows at once. */
  void witnessWith(Release release) {
    newest = release;
  }

  /** From now on nothing is lost, and no call is made that the reference says must be refused. */
  void beFlawless() {
    flawless = true;
  }

  private Target target(Release release, Key key) {
    return new Target(release, release.model().type(key.type()), key, reference, dice);
  }

  void writeAtRandom(Release release) {
    Target target = target(release, nextKey(release));
    List<Function<Target, Call>> calls =
        CALLS.stream().flatMap(family -> family.apply(target).stream()).toList();
    Call call = dice.pick(calls).apply(target);
    if (flawless && call.refusals().isCertain()) {
      writeAtRandom(release);
    } else {
      make(
          target,
          call,
          !flawless && dice.oneIn(4) ? dice.pick(List.of(Wire.Loss.values())) : Wire.Loss.NONE);
    }
  }

  /** Often the key that was just written, so that releases write over each other. */
  private Key nextKey(Release release) {
    if (lastWritten != null
        && release.model().find(lastWritten.type()).isPresent()
        && dice.oneIn(2)) {
      return lastWritten;
    }
    Type type = dice.pick(release.model().types());
    List<Key> joinable =
        Key.all(type).stream().filter(key -> !reference.lacksNode(key, type)).toList();
    return dice.pick(joinable.isEmpty() || dice.oneIn(8) ? Key.all(type) : joinable);
  }

  /** Makes one kind of call on each of the keys. */
  void make(Release release, Function<Target, Call> kind, Key... keys) {
    for (Key key : keys) {
      Target target = target(release, key);
      make(target, kind.apply(target), Wire.Loss.NONE);
    }
  }

  private void make(Target target, Call call, Wire.Loss loss) {
    journal.count("writes");
    journal.note(
        "revision %d: %s %s%s"
            .formatted(
                target.release().revision(),
                target.key(),
                call.text(),
                loss == Wire.Loss.NONE ? "" : ", lost: " + loss));
    lastWritten = null;
    reference.pass(Duration.ofSeconds(1));
    wire.begin(loss);
    Object returned;
    try {
      returned = call.send().get();
    } catch (DynaloomException refusal) {
      journal.refused(target.key() + " " + call.text(), refusal);
      // With no rival, a write whose answer alone was lost finds its own mark.
      call.refusals().may(loss == Wire.Loss.REQUEST, OutcomeUnknownException.class);
      call.refusals().checkRefused(refusal);
      assertThat(wire.writesApplied())
          .as("writes applied by a call that threw %s", refusal)
          .isZero();
      return;
    } finally {
      wire.loseNoMore();
    }
    call.refusals().checkAccepted();
    lastWritten = target.key();
    Map<String, Object> stored = call.effect().get();
    if (returned != null) {
      assertReadsAs("the value returned", target, returned, stored);
    }
    if (stored != null && !target.release().equals(newest)) {
      readBack(target(newest, target.key()), stored);
    }
  }

  private void readBack(Target target, Map<String, Object> stored) {
    journal.count("reads");

    Object read =
        ((Optional<?>) target.call(isDraft(target, stored) ? "newest" : "get", target.javaKey()))
            .orElseThrow();
    assertReadsAs(
        "what the newest code reads",
        target,
        read instanceof HistoryEntry<?> entry ? entry.value() : read,
        stored);
  }

  private void assertReadsAs(String what, Target target, Object java, Map<String, Object> stored) {
    Type type = target.type();
    UnaryOperator<Object> certain =
        isDraft(target, stored)
            ? type::withoutDerived
            : value -> reference.withoutStale(type, value);
    assertThat(certain.apply(Reflect.plain(java)))
        .as(what)
        .isEqualTo(certain.apply(reference.view(type, stored)));
  }

  private static boolean isDraft(Target target, Map<String, Object> stored) {
    return stored.equals(target.item().draft);
  }
}
