package dev.dynaloom.processor.internal.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How generated code makes a value: it calls the start with the arguments, applies the settings to
 * what that returns, and calls {@code finish} if that was a builder. Fields are given by name.
 *
 * @param leavesAbsent whether a field that a row lacks is not set, and so keeps its initial value
 */
public record Construction(
    Start start,
    List<String> arguments,
    List<Setting> settings,
    @Nullable String finish,
    boolean leavesAbsent) {
  public Construction {
    arguments = List.copyOf(arguments);
    settings = List.copyOf(settings);
  }

  /** A constructor that takes all the fields. */
  public static Construction of(ClassRef javaClass, List<String> arguments) {
    return new Construction(new Start(javaClass, null), arguments, List.of(), null, false);
  }

  /** A static method, or a constructor if {@code method} is null. */
  public record Start(ClassRef owner, @Nullable String method) {}

  /**
   * A field or method that takes one value.
   *
   * @param takesAbsent false if it must not be given null or an empty {@code Optional}
   * @param unwraps whether it takes the content of the field's {@code Optional}
   */
  public record Setter(String name, Kind kind, boolean takesAbsent, boolean unwraps) {
    /** What it is. */
    public enum Kind {
      FIELD,
      METHOD,
      /** A method that returns the builder to go on with, which may be another one. */
      CHAINED
    }

    public Setter(String name, Kind kind) {
      this(name, kind, true, false);
    }
  }

  /**
   * Sets a field, or a flattened property.
   *
   * @param name of the field or property
   * @param flattened null for a field
   */
  public record Setting(String name, Setter setter, @Nullable Flattened flattened) {}

  /** A class whose fields count as those of the class that holds it. */
  public record Flattened(ClassRef javaClass, Construction construction) {}

  /** The names of the fields that it takes, those of flattened classes included. */
  public List<String> fields() {
    List<String> names = new ArrayList<>(arguments);
    for (Setting setting : settings) {
      Flattened part = setting.flattened();
      names.addAll(part == null ? List.of(setting.name()) : part.construction().fields());
    }
    return names;
  }

  /** The classes that its code names. */
  public List<ClassRef> classes() {
    List<ClassRef> classes = new ArrayList<>(List.of(start.owner()));
    for (Setting setting : settings) {
      Flattened part = setting.flattened();
      if (part != null) {
        classes.add(part.javaClass());
        classes.addAll(part.construction().classes());
      }
    }
    return classes;
  }
}
