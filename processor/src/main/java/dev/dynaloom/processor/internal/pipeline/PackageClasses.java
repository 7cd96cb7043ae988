package dev.dynaloom.processor.internal.pipeline;

import dev.dynaloom.processor.internal.generate.Generator;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * The top-level classes that generated code shares a package with. Class files mostly do not count,
 * as they may be our own output of an earlier build.
 */
final class PackageClasses {
  private final Elements elements;
  private final Set<String> compiled = new HashSet<>();

  PackageClasses(Elements elements) {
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
    // Listing the package would load stale key records, which crashes javac 17 once they are
    // generated anew. So the names that matter are asked for one by one.
    ModuleElement module = elements.getModuleOf(root);
    for (String name : Generator.JAVA_LANG) {
      if ((module == null
              ? elements.getTypeElement(prefix + name)
              : elements.getTypeElement(module, prefix + name))
          != null) {
        names.add(name);
      }
    }
    return names;
  }
}
