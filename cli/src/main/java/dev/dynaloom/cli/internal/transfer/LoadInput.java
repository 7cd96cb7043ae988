package dev.dynaloom.cli.internal.transfer;

import dev.dynaloom.cli.internal.app.ModelNames;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.Interruption;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.internal.write.LoadedValue;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The values of a file, each with the number of its line as its source. It holds one circle at a
 * time.
 */
public final class LoadInput {
  /** The most lines that are joined by {@code withNext}. */
  static final int MAX_CIRCLE = 100_000;

  private final ModelNames names;
  private final SavedLines lines;
  private final Predicate<BadLine> goesOn;
  private final Deque<LoadedValue> ready = new ArrayDeque<>();
  private boolean stopped;

  /** A line that was not stored, and why. */
  public record BadLine(long line, String message) {}

  /** The listener hears of each line that is no value, and says whether to go on. */
  public LoadInput(ModelNames names, InputStream bytes, Predicate<BadLine> goesOn)
      throws IOException {
    this.names = names;
    this.lines = new SavedLines(bytes);
    this.goesOn = goesOn;
  }

  /** A stop ends the stream, so that all the lines before it are stored. */
  public Stream<LoadedValue> values() {
    return StreamSupport.stream(
        new Spliterators.AbstractSpliterator<LoadedValue>(Long.MAX_VALUE, Spliterator.ORDERED) {
          @Override
          public boolean tryAdvance(Consumer<? super LoadedValue> action) {
            try {
              if (ready.isEmpty()) {
                ready.addAll(next());
              }
              LoadedValue value = ready.poll();
              if (value != null) {
                action.accept(value);
              }
              return value != null;
            } catch (IOException e) {
              throw CommandFailure.cannot("read the values", e);
            }
          }
        },
        false);
  }

  public long charactersRead() {
    return lines.characters();
  }

  private List<LoadedValue> next() throws IOException {
    List<LoadedValue> circle = new ArrayList<>();
    while (!stopped) {
      Interruption.check();
      SavedLines.Line line = lines.next();
      if (line == null) {
        break;
      }
      try {
        if (line.fault() != null) {
          throw new IllegalArgumentException(line.fault());
        }
        ValueLine parsed = ValueLine.parse(names, line.text());
        if (circle.size() == MAX_CIRCLE) {
          throw new CommandFailure(
              String.format(
                  Locale.ROOT,
                  "Line %d: withNext joins at most %,d lines.",
                  line.number(),
                  MAX_CIRCLE));
        }
        circle.add(
            LoadedValue.of(
                line.number(),
                parsed.type().binding(),
                GivenValue.stored(parsed.type(), parsed.attributes())));
        if (!parsed.withNext()) {
          break;
        }
      } catch (IllegalArgumentException | DynaloomException e) {
        stopped = !goesOn.test(new BadLine(line.number(), String.valueOf(e.getMessage())));
      }
    }
    return stopped || circle.isEmpty() ? List.of() : new Circle(names.schema(), circle).steps();
  }
}
