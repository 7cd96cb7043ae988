package dev.dynaloom.acceptance.mixed;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;

/** Most have few values, so that items meet in partitions and contend for unique values. */
enum Scalar implements Shape {
  ID("long"),
  /** The id of an entity, which may not exist. */
  OWNER("Long"),
  NUMBER("Long"),
  WORD("String"),
  ADDRESS("String"),
  NOTE("String"),
  /** One new word or two. */
  PHRASE("String"),
  /** A number that was not given before. */
  AMOUNT("Long"),
  TIME("java.time.Instant"),
  DAY("java.time.LocalDate"),
  /** Drawn as a time to live, which {@link Target#dated} adds to the time of the write. */
  EXPIRY("java.time.Instant");

  static final List<String> WORDS = List.of("red", "Red", "rest");
  static final List<String> ADDRESSES = List.of("ann", "bob", "cy");

  private final String javaType;

  Scalar(String javaType) {
    this.javaType = javaType;
  }

  @Override
  public String javaType() {
    return javaType;
  }

  @Override
  public Object random(Dice dice) {
    return switch (this) {
      case ID, NUMBER -> (long) dice.below(12);
      case OWNER -> dice.pick(Key.IDS);
      case WORD -> dice.pick(WORDS);
      case ADDRESS -> dice.pick(ADDRESSES);
      case DAY -> LocalDate.of(2024, 12, 25).plusDays(dice.below(14));
      case NOTE -> dice.fresh("n");
      case PHRASE -> dice.fresh(dice.pick(List.of("n", "the n", "the, n")));
      case AMOUNT -> Long.valueOf(dice.fresh(""));
      case TIME -> throw new IllegalStateException("Only the table's clock sets a timestamp");
      case EXPIRY -> Duration.ofHours(1 + dice.below(3));
    };
  }

  @Override
  public List<?> arguments() {
    return switch (this) {
      case WORD -> WORDS;
      case OWNER -> Key.IDS;
      default -> List.of();
    };
  }
}
