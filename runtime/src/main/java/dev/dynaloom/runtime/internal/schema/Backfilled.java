package dev.dynaloom.runtime.internal.schema;

import dev.dynaloom.internal.layout.Stamp;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.attribute.SdkForm;
import dev.dynaloom.runtime.internal.expression.Change;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What the table records of one type's last complete backfill.
 *
 * @param revision 0 if there has been none
 * @param fingerprints by revision, as the code that ran the backfill had them
 */
record Backfilled(int revision, Map<Integer, String> fingerprints) {
  /** Equals no lock's fingerprints, from the first revision that can have one. */
  private static final String ABANDONED = "2=abandoned";

  private static final Pattern ENTRY = Pattern.compile("([0-9]{1,9})=(\\w+)");

  static Backfilled in(Map<String, AttributeValue> row, String type) {
    Map<Integer, String> fingerprints = new TreeMap<>();
    String text = SdkForm.INSTANCE.values(row).text(fingerprintsOf(type));
    ENTRY
        .matcher(Objects.requireNonNullElse(text, ""))
        .results()
        .forEach(entry -> fingerprints.put(Integer.valueOf(entry.group(1)), entry.group(2)));
    return new Backfilled((int) AttributeValues.count(row, revisionOf(type)), fingerprints);
  }

  /** The changes that record a backfill to the type's layout. */
  static List<Change> recording(TypeLayout type) {
    String fingerprints =
        type.stamp().fingerprintsByRevision().entrySet().stream()
            .map(entry -> entry.getKey() + "=" + entry.getValue())
            .collect(Collectors.joining(" "));
    return List.of(
        recordingRevision(type),
        new Change.Assign(
            fingerprintsOf(type.name()),
            fingerprints.isEmpty() ? null : AttributeValues.string(fingerprints)));
  }

  /** The change after which no code takes the recorded backfill for its own. */
  static Change abandoning(String type) {
    return new Change.Assign(fingerprintsOf(type), AttributeValues.string(ABANDONED));
  }

  /** The change that records the type's revision, and leaves the fingerprints as they are. */
  static Change recordingRevision(TypeLayout type) {
    return new Change.Assign(
        revisionOf(type.name()), AttributeValues.number(type.stamp().revision()));
  }

  /** The change after which no saved place of a pass over the type counts any more. */
  static Change endingPasses(String type) {
    return new Change.Add(completionsOf(type), 1);
  }

  static long completionsIn(Map<String, AttributeValue> row, String type) {
    return AttributeValues.count(row, completionsOf(type));
  }

  /** The last revision that is both backfilled and the same in this code's lock. */
  int sharedWith(Stamp own) {
    Map<Integer, String> ours = own.fingerprintsByRevision();
    return Stream.concat(ours.keySet().stream(), fingerprints.keySet().stream())
        .filter(each -> !Objects.equals(ours.get(each), fingerprints.get(each)))
        .map(different -> different - 1)
        .reduce(Math.min(revision, own.revision()), Math::min);
  }

  Backfills.Standing standingOf(Stamp own) {
    int shared = sharedWith(own);
    if (shared < Math.min(revision, own.revision()) || differsAboveItsRevision(own)) {
      return Backfills.Standing.FORKED;
    }
    if (shared < own.revision()) {
      return Backfills.Standing.BEHIND;
    }
    boolean proven = revision == own.revision() && !own.fingerprints().isEmpty();
    return proven || own.revision() == 1
        ? Backfills.Standing.COMPLETE
        : Backfills.Standing.UNPROVEN;
  }

  /** A lowered record still tells which layouts have written rows. */
  private boolean differsAboveItsRevision(Stamp own) {
    return own.fingerprintsByRevision().tailMap(revision + 1).entrySet().stream()
        .anyMatch(
            ours ->
                !ours.getValue().equals(fingerprints.getOrDefault(ours.getKey(), ours.getValue())));
  }

  /** With our prefix, so that no type's name can be taken for an index key. */
  private static String revisionOf(String type) {
    return "_revision." + type;
  }

  private static String fingerprintsOf(String type) {
    return "_fingerprints." + type;
  }

  private static String completionsOf(String type) {
    return "_completions." + type;
  }
}
