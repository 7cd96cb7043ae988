package dev.dynaloom.acceptance.types;

import dev.dynaloom.acceptance.types.Types.Color;
import dev.dynaloom.acceptance.types.Types.Containers;
import dev.dynaloom.acceptance.types.Types.Nesting;
import dev.dynaloom.acceptance.types.Types.Payment;
import dev.dynaloom.acceptance.types.Types.Scalars;
import dev.dynaloom.acceptance.types.Types.Sku;
import dev.dynaloom.acceptance.types.Types.Tree;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Values that several tests start from. */
final class Examples {
  static final UUID SOME_UUID = UUID.fromString("123e4567-e89b-12d3-a456-426614174000");
  static final Tree LEAF = new Tree(1, Set.of(), List.of());

  private Examples() {}

  static Scalars scalars(String text, BigDecimal decimal) {
    return new Scalars(
        "a",
        text,
        decimal,
        BigInteger.ONE,
        SOME_UUID,
        Color.RED,
        new byte[0],
        null,
        Optional.empty());
  }

  static Containers containers(List<String> list, Map<String, Set<String>> byText) {
    return new Containers(
        1,
        list,
        Set.of(),
        Set.of(),
        Set.of(),
        Set.of(),
        null,
        Optional.empty(),
        List.of(),
        Map.of(),
        Map.of(),
        byText);
  }

  static Nesting nesting(Tree tree) {
    return new Nesting(
        new Sku("s"), tree, new Payment.Cash(), List.of(), Currency.getInstance("EUR"), "");
  }
}
