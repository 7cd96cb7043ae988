package dev.dynaloom.cli.internal.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dynaloom.cli.internal.app.ModelNames;
import dev.dynaloom.cli.internal.app.ValueType;
import dev.dynaloom.cli.internal.shell.Interruption;
import dev.dynaloom.internal.layout.Reference;
import dev.dynaloom.internal.layout.RowKey;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Gives a spool's lines in an order that loads: each value after those that it refers to. */
public record DumpOrder(ModelNames names, DumpSpool spool) {
  /** Takes lines without their ends. */
  public interface Sink {
    void accept(String line) throws IOException;
  }

  private record Spooled(Path file, long offset, int length, List<RowKey> parents) {}

  public void writeTo(Sink sink) throws IOException {
    List<String> all = names.types().stream().map(ValueType::name).toList();
    for (List<String> types : ReferenceOrder.of(all, this::nodesOf)) {
      if (nodesOf(types.get(0)).stream().anyMatch(types::contains)) {
        sort(types, sink);
      } else {
        eachLine(spool.linesOf(types.get(0)), sink);
      }
    }
  }

  private List<String> nodesOf(String type) {
    return names.schema().layout().type(type).references().stream().map(Reference::node).toList();
  }

  /** Types that refer to themselves or to each other. Only their keys are held in memory. */
  private void sort(List<String> types, Sink sink) throws IOException {
    Map<RowKey, Spooled> values = new LinkedHashMap<>();
    for (String type : types) {
      Path file = spool.linesOf(type);
      long[] offset = {0};
      eachLine(
          file,
          text -> {
            ValueLine line = ValueLine.parse(names, text);
            Spooled spooled =
                new Spooled(
                    file,
                    offset[0],
                    text.getBytes(UTF_8).length,
                    List.copyOf(line.type().nodesOf(names.schema(), line.attributes()).values()));
            offset[0] += spooled.length() + 1;
            // Another program can store one id under two spellings of its key.
            if (values.putIfAbsent(line.type().binding().rowKeyOf(line.attributes()), spooled)
                != null) {
              sink.accept(text);
            }
          });
    }
    Function<RowKey, Collection<RowKey>> parents =
        key ->
            Objects.requireNonNull(values.get(key)).parents().stream()
                .filter(values::containsKey)
                .toList();
    for (List<RowKey> circle : ReferenceOrder.of(values.keySet(), parents)) {
      for (int i = 0; i < circle.size(); i++) {
        Interruption.check();
        String text = read(Objects.requireNonNull(values.get(circle.get(i))));
        sink.accept(i == circle.size() - 1 ? text : ValueLine.joinedToNext(text));
      }
    }
  }

  private static String read(Spooled value) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(value.file().toFile(), "r")) {
      byte[] bytes = new byte[value.length()];
      file.seek(value.offset());
      file.readFully(bytes);
      return new String(bytes, UTF_8);
    }
  }

  private static void eachLine(Path file, Sink sink) throws IOException {
    try (BufferedReader lines = Files.newBufferedReader(file)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Interruption.check();
        sink.accept(line);
      }
    }
  }
}
