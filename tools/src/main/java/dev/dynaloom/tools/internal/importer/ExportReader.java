package dev.dynaloom.tools.internal.importer;

import dev.dynaloom.internal.layout.IndexLayout;
import dev.dynaloom.tools.internal.build.BuildFailure;
import dev.dynaloom.tools.internal.build.BuildProblem;
import dev.dynaloom.tools.internal.build.TextFiles;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Goes through the rows of DynamoDB's JSON export, a line at a time. */
record ExportReader(List<Path> files, IndexLayout primary) implements SourceTable.Rows {
  /** An item has at most 400 KB, and JSON takes at most six characters for one byte of it. */
  private static final int MAX_LINE = 4 << 20;

  private static final int BUFFER = 1 << 16;
  private static final Pattern DATA_FILE =
      Pattern.compile("(?i)(?!manifest-|\\.).*\\.(jsonl?|ndjson|ion)(\\.gz)?");

  /** Takes one file of any name, or a folder as the export left it. */
  static ExportReader of(Path path, IndexLayout primary) {
    if (!Files.isDirectory(path)) {
      if (!Files.isRegularFile(path)) {
        throw BuildFailure.at(
            path,
            BuildProblem.UNREADABLE_FILE,
            Files.exists(path)
                ? "it is read twice, so it must be a file or a folder"
                : "it does not exist");
      }
      return new ExportReader(List.of(path), primary);
    }
    // The dot makes the walk enter a folder that is named by a link.
    List<Path> files =
        TextFiles.walk(Files.isSymbolicLink(path) ? path.resolve(".") : path).stream()
            .filter(
                file ->
                    Files.isRegularFile(file)
                        && DATA_FILE.matcher(String.valueOf(file.getFileName())).matches())
            .toList();
    if (files.isEmpty()) {
      throw ImportProblem.NOT_AN_EXPORT.in(
          path.toString(), 0, "the folder holds no .json or .json.gz file of rows");
    }
    // Beside the export's own folder of rows there may be anything, such as the table's
    // description.
    List<Path> data =
        files.stream().filter(file -> file.resolveSibling("").endsWith("data")).toList();
    return new ExportReader(data.isEmpty() ? files : data, primary);
  }

  @Override
  public void forEach(Consumer<SourceRow> action) {
    for (Path file : files) {
      try (InputStream bytes = Files.newInputStream(file);
          Reader text = decoded(bytes)) {
        read(file, text, action);
      } catch (CharacterCodingException e) {
        throw BuildFailure.at(file, BuildProblem.UNREADABLE_FILE, "it is not UTF-8 text");
      } catch (EOFException | ZipException e) {
        throw BuildFailure.at(
            file,
            BuildProblem.UNREADABLE_FILE,
            "its gzip data is damaged or cut short. Download it again");
      } catch (IOException e) {
        throw BuildFailure.at(file, BuildProblem.UNREADABLE_FILE, e);
      }
    }
  }

  private void read(Path file, Reader text, Consumer<SourceRow> action) throws IOException {
    StringBuilder line = new StringBuilder();
    char[] buffer = new char[BUFFER];
    int number = 1;
    char last = 0;
    for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
      for (int i = 0; i < length; last = buffer[i++]) {
        char c = buffer[i];
        if (c == '\r' || (c == '\n' && last != '\r')) {
          take(file, number++, line.toString(), action);
          line.setLength(0);
        } else if (c != '\n' && (c != '\uFEFF' || !line.isEmpty())) {
          line.append(c);
        }
      }
      if (line.length() > MAX_LINE) {
        throw ImportProblem.NOT_AN_EXPORT.in(
            file.toString(), number, "the line is longer than any one item");
      }
    }
    take(file, number, line.toString(), action);
  }

  private void take(Path file, int number, String line, Consumer<SourceRow> action) {
    if (line.isBlank()) {
      return;
    }
    JsonPlace.Origin origin =
        new JsonPlace.Origin(file.toString(), number, ImportProblem.NOT_AN_EXPORT);
    if (line.startsWith("$ion")) {
      throw origin
          .problem()
          .in(origin.file(), number, "it is Amazon Ion. Export the table as DynamoDB JSON");
    }
    if (List.of("{", "[").contains(line.strip())) {
      throw origin
          .problem()
          .in(
              origin.file(),
              number,
              "an export has one {\"Item\": …} on each line, and this document has several lines");
    }
    JsonPlace entry = JsonPlace.parse(origin, line);
    JsonPlace item = entry.get("Item");
    if (item.isAbsent()) {
      throw item.refuse(
          entry.get("Keys").isAbsent()
              ? "is missing"
              : "is missing, as in an incremental export. Use a full one");
    }
    action.accept(
        new SourceRow(
            primary, file.getFileName() + ":" + number, "", DatumReader.TYPED.item(item)));
  }

  private static Reader decoded(InputStream file) throws IOException {
    InputStream bytes = new BufferedInputStream(file);
    if (firstTwo(bytes) == 0x1F8B) {
      bytes = new BufferedInputStream(new GZIPInputStream(bytes, BUFFER));
    }
    return new InputStreamReader(bytes, TextFiles.charsetOf(firstTwo(bytes)).newDecoder());
  }

  private static char firstTwo(InputStream bytes) throws IOException {
    bytes.mark(2);
    int both = bytes.read() << 8 | bytes.read();
    bytes.reset();
    return (char) both;
  }
}
