package dev.dynaloom.processor.internal.pipeline;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * The top-level classes that generated code shares a package with. Class files mostly do not count,
 * as they may be our own output of an earlier build.
 */
final class Neighbours {
  private final Elements elements;
  private final Set<String> compiled = new HashSet<>();

  Neighbours(Elements elements) {
    this.elements = elements;
  }

  /** Notes a class that is being compiled, or that was generated for a table. */
  void add(String qualifiedName) {
    compiled.add(qualifiedName);
  }

  /** The simple names of a root's neighbours. */
  Set<String> of(TypeElement root) {
    PackageElement home = elements.getPackageOf(root);
    String prefix = home.isUnnamed() ? "" : home.getQualifiedName() + ".";
    Set<String> names = new TreeSet<>();
    for (String name : compiled) {
      if (name.startsWith(prefix) && name.indexOf('.', prefix.length()) < 0) {
        names.add(name.substring(prefix.length()));
      }
    }
    // A class that hides one of java.lang does so from a class file too.
    for (Element type : home.getEnclosedElements()) {
      if (elements.getTypeElement("java.lang." + type.getSimpleName()) != null) {
        names.add(type.getSimpleName().toString());
      }
    }
    return names;
  }
}
