package dev.dynaloom.tools.internal.workload;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.dynaloom.tools.internal.design.Shop;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkloadLimitsTest {
  @Test
  void samplesAreCountedOverAllTypes() {
    String both = "types: {Order: {samples: [%s]}, Line: {samples: [%s]}}";

    assertThat(Shop.TABLE.findings(both.formatted("{},".repeat(2500), "{},".repeat(2501))))
        .containsExactly(
            "w.yaml:1: [DL507] The workload file has more than 5,000 samples. Keep fewer.");
  }

  @Test
  void anAliasCannotMultiplyALongText() {
    String samples = "{note: &long " + "x".repeat(100_000) + "}" + ", {note: *long}".repeat(900);

    assertThat(Shop.TABLE.findings("types: {Order: {samples: [" + samples + "]}}"))
        .singleElement()
        .asString()
        .contains("[DL507]", "4 MB of sample rows");
  }

  @Test
  void thePageShowsSomeRowsAndTheJsonAll() {
    Map<String, String> files =
        Shop.TABLE.reports("types: {Order: {samples: [" + "{},".repeat(1500) + "]}}");

    assertThat(files.get("report.md")).containsPattern("1,\\d+ of 1,5\\d+ sample rows are shown");
    assertThat(
            JsonParser.parseString(files.get("report.json"))
                .getAsJsonObject()
                .getAsJsonArray("rows")
                .size())
        .isGreaterThan(1500);
  }

  @Test
  void rolesAreLimited() {
    String roles =
        IntStream.rangeClosed(0, 1000)
            .mapToObj(i -> "r" + i + ": Tag.get")
            .collect(Collectors.joining(", "));

    assertThat(Shop.TABLE.findings("roles: {" + roles + "}"))
        .singleElement()
        .asString()
        .contains("[DL507]", "1,000 roles");
  }
}
