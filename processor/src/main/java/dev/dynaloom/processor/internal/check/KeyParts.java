package dev.dynaloom.processor.internal.check;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.FieldType;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.Scalar;
import org.jspecify.annotations.Nullable;

/** What a field must be like to take part in a key. */
record KeyParts(ItemType item, Diagnostics diagnostics) {

  /**
   * Checks a part that something other than the item's identity uses.
   *
   * @param user what uses it, for messages
   */
  void check(Part part, String user, Location location) {
    checkComparable(part, user, location);
    if (!part.field().restrictedTo().isEmpty()) {
      diagnostics.report(CheckProblem.RESTRICTED_IN_KEY, location, part.field(), user);
    }
  }

  /** As {@link #check}, for a scan's part, which is compared as in a key but is stored in none. */
  void checkComparable(Part part, String user, Location location) {
    Field field = part.field();
    // An id's type is reported at the id.
    boolean fits =
        item.ids().contains(field)
            ? field.type().keyType().isPresent()
            : checkType(field, "in the key of " + user, location);
    Transform bucket = part.bucket();
    if (fits) {
      checkFunctions(part, location);
    }
    if (fits
        && bucket != null
        && !bucket.appliesTo(field.type().keyType().orElse(ScalarType.TEXT))) {
      diagnostics.report(
          CheckProblem.BAD_BUCKET, location, part, field, field.type().stored().javaType());
    }
    if (bucket != null && field.equals(item.ttl())) {
      diagnostics.report(
          CheckProblem.BAD_BUCKET,
          location,
          part,
          field,
          "a @Ttl, which is stored as a number of seconds");
    }
    checkNotOneSided(field, user, location);
  }

  /** Checks a part of a {@code by}, which has no order. */
  void checkUnordered(Part part, String user, Location location) {
    if (part.has(Part.Function.DESC) || part.has(Part.Function.ORDINAL)) {
      diagnostics.report(
          CheckProblem.MISPLACED_PART,
          location,
          part,
          user,
          "'by' asks for one value, which has no order. Write "
              + part.asked()
              + ", or move the part to a 'sortBy'");
    }
  }

  /** Checks a part of an aggregate's {@code by}. */
  void checkGrouping(Part part, String user, Location location) {
    check(part, user, location);
    checkUnordered(part, user, location);
    if (part.has(Part.Function.PREFIX)) {
      diagnostics.report(
          CheckProblem.MISPLACED_PART,
          location,
          part,
          user,
          "values that begin alike would be counted together. Write " + part.asked());
    }
  }

  /** Reports the innermost function that does not fit the field. */
  private void checkFunctions(Part part, Location location) {
    FieldType type = part.field().type();
    for (Part.Call call : part.calls()) {
      String reason = whyNot(call.function(), part);
      if (reason != null) {
        diagnostics.report(
            CheckProblem.BAD_FUNCTION,
            location,
            part,
            part.field(),
            type.stored().javaType(),
            reason);
        return;
      }
    }
  }

  private static @Nullable String whyNot(Part.Function function, Part part) {
    FieldType type = part.field().type();
    boolean isEnum = type.stored() instanceof FieldType.EnumOf;
    return switch (function) {
      case IGNORE_CASE, PREFIX ->
          type.storesScalar(Scalar.STRING::equals)
              ? null
              : "Only a string can be in " + function.label;
      case ORDINAL -> isEnum ? null : "Only an enum has an order of declaration";
      case DESC -> {
        ScalarType key = type.keyType().orElseThrow();
        if (key.isNumber()
            || key.isTime()
            || key == ScalarType.BOOLEAN
            || part.has(Part.Function.ORDINAL)) {
          yield null;
        }
        yield isEnum
            ? "Write desc(ordinal(" + part.field() + "))"
            : "Only numbers, times, booleans and ordinal(x) can be in desc. Read the query with descending(), and put desc around its other parts";
      }
      default -> null;
    };
  }

  /** Returns whether a key can hold the field. */
  boolean checkType(Field field, String role, Location location) {
    if (field.type().keyType().isPresent()) {
      return true;
    }
    String remedy =
        "Use a string, number, boolean, enum, UUID, Instant or local time, or give it a Converter to one";
    if (field.type() instanceof FieldType.SetOf && !item.ids().contains(field)) {
      remedy = "To find items by a member, put each(" + field + ") in the 'by' of a pattern";
    } else if (field
        .type()
        .storesScalar(scalar -> scalar == Scalar.DURATION || scalar == Scalar.PERIOD)) {
      remedy = "Store it as a number, such as seconds or days";
    } else if (field.type().storesScalar(scalar -> !scalar.isOpen())) {
      remedy =
          "One moment has many spellings in different offsets, so use an Instant or a local time";
    }
    diagnostics.report(
        CheckProblem.NOT_A_KEY_TYPE, location, field, field.type().javaType(), role, remedy);
    return false;
  }

  /** The two rows of a symmetric link hold its ends and copies the other way round. */
  void checkNotOneSided(Field field, String user, Location location) {
    EdgeShape edge = item.edge();
    if (edge != null
        && edge.symmetric()
        && !field.equals(item.tenant())
        && (edge.from().fields().contains(field)
            || edge.to().fields().contains(field)
            || edge.copies().stream().anyMatch(copy -> copy.field().equals(field)))) {
      diagnostics.report(CheckProblem.SYMMETRIC_END, location, user, field, item.javaClass());
    }
  }
}
