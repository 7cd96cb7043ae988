package dev.dynaloom.processor.internal.generate;

import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.Location;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that are taken among the classes of a package, or the methods of a class. */
final class Scope {
  /**
   * What wants a name.
   *
   * @param remedy what to rename, and how
   */
  record Claimant(String description, String remedy, Location location) {}

  /** The classes that generated records call, besides generated ones. */
  private static final Set<String> CALLED = Set.of("List", "Objects", "StoredKeys");

  private final @Nullable Scope outer;
  private final String owner;
  private final Set<String> reserved;
  private final Diagnostics diagnostics;
  private final Map<String, String> methods = new HashMap<>();
  private final Map<String, String> classes = new HashMap<>();

  Scope(String owner, Set<String> reserved, Diagnostics diagnostics) {
    this(null, owner, reserved, diagnostics);
  }

  private Scope(
      @Nullable Scope outer, String owner, Set<String> reserved, Diagnostics diagnostics) {
    this.outer = outer;
    this.owner = owner;
    this.reserved = reserved;
    this.diagnostics = diagnostics;
  }

  /** Overloads of one arity would compile only with some types, so they count as a clash too. */
  void method(String name, int arity, Claimant claimant) {
    String signature = name + "/" + arity;
    String holder =
        reserved.contains(signature)
            ? "one of its own methods"
            : methods.putIfAbsent(signature, "the method for " + claimant.description());
    if (holder != null) {
      reportMember(name, claimant, holder);
    }
  }

  /** A record's component is also a variable, which would hide a class of its name. */
  void component(String name, Claimant claimant) {
    method(name, 0, claimant);
    boolean generated =
        (name.endsWith("Mapping") || name.endsWith("Layout"))
            && Character.isUpperCase(name.charAt(0))
            && holderOf(name) != null;
    if (generated || CALLED.contains(name)) {
      reportMember(name, claimant, "a class that it uses");
    }
  }

  /** Marks the name of a class that is not generated here. */
  void existing(String name, String description) {
    classes.putIfAbsent(fold(name), description);
  }

  /** Returns whether the name was free. */
  boolean type(String name, Claimant claimant) {
    String holder = holderOf(name);
    classes.putIfAbsent(fold(name), "the class that is generated for " + claimant.description());
    if (holder != null) {
      diagnostics.report(
          GenerateProblem.CLASS_CLASH,
          claimant.location(),
          name,
          claimant.description(),
          holder,
          claimant.remedy());
    }
    return holder == null;
  }

  /** A scope for the members of a class, in which the classes of this one must stay visible. */
  Scope inside(String name, Set<String> inherited) {
    return new Scope(this, name, inherited, diagnostics);
  }

  private void reportMember(String name, Claimant by, String holder) {
    diagnostics.report(
        GenerateProblem.MEMBER_CLASH,
        by.location(),
        owner,
        name,
        by.description(),
        holder,
        by.remedy());
  }

  private @Nullable String holderOf(String name) {
    String holder = classes.get(fold(name));
    return holder != null || outer == null ? holder : outer.holderOf(name);
  }

  /** Class files that differ only in case are one file on Windows and macOS. */
  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
