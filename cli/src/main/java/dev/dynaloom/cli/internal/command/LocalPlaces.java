package dev.dynaloom.cli.internal.command;

import dev.dynaloom.cli.internal.json.StateFile;
import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.cli.internal.shell.Interruption;
import dev.dynaloom.cli.internal.shell.Terminal;
import dev.dynaloom.internal.layout.RowKey;
import dev.dynaloom.runtime.TableJobProgress;
import dev.dynaloom.runtime.internal.attribute.AttributeValues;
import dev.dynaloom.runtime.internal.job.PlaceKeeper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Keeps a job's places in a file. Where there can be none, as in many containers, the job goes on
 * without.
 */
final class LocalPlaces implements PlaceKeeper {
  private final StateFile file;
  private final Terminal terminal;
  private final Consumer<TableJobProgress> listener;
  private final Map<String, AttributeValue> rows = new HashMap<>();
  private boolean isWritable = true;

  LocalPlaces(Path path, boolean restarts, Terminal terminal, Consumer<TableJobProgress> listener) {
    this.file = new StateFile(path);
    this.terminal = terminal;
    this.listener = listener;
    try {
      rows.putAll(restarts ? Map.of() : file.read());
    } catch (IOException e) {
      giveUp(e);
    }
    if (!rows.isEmpty()) {
      terminal.say(
          "An earlier run was interrupted. This one goes on from there, unless that is a week ago or the model has changed. --restart starts afresh.");
    }
  }

  @Override
  public void accept(TableJobProgress progress) {
    listener.accept(progress);
  }

  @Override
  public synchronized Map<String, AttributeValue> get(RowKey key) {
    AttributeValue row = rows.get(key.toString());
    return row == null ? Map.of() : row.m();
  }

  @Override
  public synchronized void put(RowKey key, Map<String, AttributeValue> row) {
    rows.put(key.toString(), AttributeValues.map(row));
    save();
  }

  @Override
  public synchronized void remove(RowKey key) {
    rows.remove(key.toString());
    save();
  }

  private void save() {
    try {
      if (isWritable && rows.isEmpty()) {
        Files.deleteIfExists(file.path());
      } else if (isWritable) {
        file.write(rows);
      }
    } catch (IOException e) {
      Interruption.check();
      giveUp(e);
    }
  }

  private void giveUp(IOException cause) {
    isWritable = false;
    terminal.warn(
        CommandFailure.cannot("keep the place in " + file.path(), cause).getMessage()
            + " If this run is stopped, the next starts again. --saved-place keeps the place in the table.");
  }
}
