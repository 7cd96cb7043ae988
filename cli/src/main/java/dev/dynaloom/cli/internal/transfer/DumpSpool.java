package dev.dynaloom.cli.internal.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dynaloom.cli.internal.json.StateFile;
import dev.dynaloom.internal.layout.Layout;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.internal.layout.TypeLayout;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.schema.Schema;
import dev.dynaloom.tools.internal.build.TextFiles;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The lines that a dump has scanned so far, in a file for each type, and the place from which it
 * goes on.
 */
public final class DumpSpool {
  /** Halves that are further apart would hardly be of one table. */
  private static final Duration LIFE = Duration.ofDays(1);

  private static final String SUBJECT = "subject";
  private static final String BEGUN = "begun";
  private static final String AFTER = "after";
  private static final String ENDED = "ended";

  private final Path folder;
  private final List<String> types;
  private final StateFile file;
  private final Map<String, AttributeValue> state = new HashMap<>();

  /** What a dump counts. */
  public enum Count {
    VALUES,
    UNREADABLE,
    FOREIGN
  }

  /** Goes on from what the folder holds if that has the same subject, and is recent. */
  public DumpSpool(Path folder, Layout layout, String subject, Instant now) throws IOException {
    this.folder = folder;
    this.types = layout.types().stream().map(TypeLayout::name).toList();
    this.file = new StateFile(folder.resolve("spool.json"));
    createPrivately(folder);
    state.putAll(file.read());
    if (!isUsable(subject, now)) {
      state.clear();
      state.put(SUBJECT, AttributeValues.string(subject));
      state.put(BEGUN, AttributeValues.number(now.getEpochSecond()));
    }
    for (String type : types) {
      try (RandomAccessFile lines = new RandomAccessFile(linesOf(type).toFile(), "rw")) {
        lines.setLength(savedLength(type));
      }
    }
  }

  public boolean isResumed() {
    return hasEnded() || state.containsKey(AFTER);
  }

  public Instant begun() {
    return Instant.ofEpochSecond(AttributeValues.count(state, BEGUN));
  }

  public long count(Count count) {
    return AttributeValues.count(state, count.name());
  }

  /** Removes the spool's own files, and the folder unless it holds others. */
  public void delete() throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "{spool*,state*.tmp}")) {
      for (Path own : files) {
        Files.delete(own);
      }
    }
    if (TextFiles.walk(folder).size() == 1) {
      Files.delete(folder);
    }
  }

  /**
   * A new file in which to put the whole dump together. Only its owner may read it, as it has every
   * field.
   */
  public Path newDraft() throws IOException {
    return Files.createTempFile(folder, "spool", ".draft");
  }

  boolean hasEnded() {
    return state.containsKey(ENDED);
  }

  @Nullable RowKey after() {
    AttributeValue after = state.get(AFTER);
    return after == null ? null : RowKey.of(after.l().stream().map(AttributeValue::s).toList());
  }

  void add(Count count) {
    state.put(count.name(), AttributeValues.number(count(count) + 1));
  }

  /**
   * Takes the lines of one page by their type, and the key after which the scan goes on, if it
   * does.
   */
  void save(Map<String, StringBuilder> lines, @Nullable RowKey next) throws IOException {
    for (Map.Entry<String, StringBuilder> type : lines.entrySet()) {
      Path target =
          Files.writeString(
              linesOf(type.getKey()), type.getValue(), UTF_8, StandardOpenOption.APPEND);
      state.put(lengthOf(type.getKey()), AttributeValues.number(Files.size(target)));
    }
    if (next == null) {
      state.put(ENDED, AttributeValues.bool(true));
    } else {
      state.put(AFTER, Schema.listOf(next));
    }
    file.write(state);
  }

  /** By number, since a type's name need not be a file's. */
  Path linesOf(String type) {
    return folder.resolve("spool-" + types.indexOf(type) + ".jsonl");
  }

  private boolean isUsable(String subject, Instant now) {
    return AttributeValues.string(subject).equals(state.get(SUBJECT))
        && begun().plus(LIFE).isAfter(now)
        && types.stream().allMatch(type -> linesOf(type).toFile().length() >= savedLength(type));
  }

  private long savedLength(String type) {
    return AttributeValues.count(state, lengthOf(type));
  }

  private static String lengthOf(String type) {
    return "length." + type;
  }

  private static void createPrivately(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      return;
    }
    if (FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
      Files.createDirectory(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } else {
      Files.createDirectory(folder);
    }
  }
}
