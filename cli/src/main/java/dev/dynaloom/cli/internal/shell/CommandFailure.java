package dev.dynaloom.cli.internal.shell;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Ends a command, with a message that is ready for the user. */
public final class CommandFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public CommandFailure(String message) {
    super(message);
  }

  public CommandFailure(String message, Throwable cause) {
    super(message, cause);
  }

  /** Takes what could not be done, such as "read a.jsonl". */
  public static CommandFailure cannot(String action, IOException cause) {
    return new CommandFailure("Cannot " + action + ": " + reason(cause) + ".", cause);
  }

  private static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    }
    if (failure instanceof FileSystemException file) {
      return Objects.requireNonNullElse(file.getReason(), file.toString());
    }
    return String.valueOf(failure.getMessage());
  }
}
