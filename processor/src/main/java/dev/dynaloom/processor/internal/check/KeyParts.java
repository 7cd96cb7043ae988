package dev.dynaloom.processor.internal.check;

import dev.dynaloom.internal.key.ScalarType;
import dev.dynaloom.internal.key.Transform;
import dev.dynaloom.processor.internal.diagnostic.Diagnostics;
import dev.dynaloom.processor.internal.model.EdgeShape;
import dev.dynaloom.processor.internal.model.Field;
import dev.dynaloom.processor.internal.model.ItemType;
import dev.dynaloom.processor.internal.model.Location;
import dev.dynaloom.processor.internal.model.Part;
import dev.dynaloom.processor.internal.model.Scalar;

/** What a field must be like to take part in a key. */
record KeyParts(ItemType item, Diagnostics diagnostics) {

  /**
   * Checks a part that something other than the item's identity uses.
   *
   * @param user what uses it, for messages
   */
  void check(Part part, String user, Location location) {
    Field field = part.field();
    // An id's type is reported at the id.
    boolean fits =
        item.ids().contains(field)
            ? field.type().keyType().isPresent()
            : checkType(field, "in the key of " + user, location);
    Part.Bucket bucket = part.bucket();
    if (fits
        && bucket != null
        && !Transform.valueOf(bucket.name())
            .appliesTo(field.type().keyType().orElse(ScalarType.TEXT))) {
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
    if (!field.restrictedTo().isEmpty()) {
      diagnostics.report(CheckProblem.RESTRICTED_IN_KEY, location, field, user);
    }
    checkNotOneSided(field, user, location);
  }

  /** Returns whether a key can hold the field. */
  boolean checkType(Field field, String role, Location location) {
    if (field.type().keyType().isPresent()) {
      return true;
    }
    String remedy =
        "Use a string, number, boolean, enum, UUID, Instant or local time, or give it a Converter to one";
    if (field.type().storesScalar(scalar -> scalar == Scalar.DURATION || scalar == Scalar.PERIOD)) {
      remedy = "Store it as a number, such as seconds or days";
    } else if (field.type().storesScalar(scalar -> true)) {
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
        && (edge.from().fields().contains(field)
            || edge.to().fields().contains(field)
            || item.copies().contains(field))) {
      diagnostics.report(CheckProblem.SYMMETRIC_END, location, user, field, item.javaClass());
    }
  }
}
