package dev.dynaloom.processor.internal.read;

import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Notes whether generated code may have to name something that is deprecated. */
final class Deprecations {
  private final Elements elements;
  private final Set<TypeElement> seen = new HashSet<>();
  private boolean found;

  Deprecations(Elements elements) {
    this.elements = elements;
  }

  /** Looks at a class of the model, its members, and the types around and above it. */
  void note(TypeElement type) {
    if (Classes.isPlatform(type) || !seen.add(type)) {
      return;
    }
    for (Element each = type; each instanceof TypeElement; each = each.getEnclosingElement()) {
      found |= elements.isDeprecated(each);
    }
    found |= type.getEnclosedElements().stream().anyMatch(elements::isDeprecated);
    Classes.supertypes(type).forEach(this::note);
  }

  boolean found() {
    return found;
  }
}
