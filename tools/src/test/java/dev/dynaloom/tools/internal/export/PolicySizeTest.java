package dev.dynaloom.tools.internal.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.dynaloom.tools.internal.design.Compiled;
import dev.dynaloom.tools.internal.workload.WorkloadFile;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PolicySizeTest {
  @Test
  void aRoleThatOutgrowsOnePolicyGetsSeveralWithTheSameStatements() {
    String roles =
        "roles: {owner: T0.get, clerk: [%s], %s}"
            .formatted(
                each(8, "T#.get, T#.byGroup", ", "), each(8, "only#: [T#.get, T#.byGroup]", ", "));

    Map<String, String> files = model(8, 15, "Text").exports(roles);

    assertThat(files.keySet().stream().filter(name -> name.startsWith("iam-clerk")))
        .containsExactly("iam-clerk+1of2.json", "iam-clerk+2of2.json");
    assertThat(List.of(files.get("iam-clerk+1of2.json"), files.get("iam-clerk+2of2.json")))
        .allSatisfy(
            policy -> assertThat(policy.replaceAll("\\s", "").length()).isLessThanOrEqualTo(6144));
    assertThat(statements(files, "iam-clerk"))
        .hasSize(16)
        .containsExactlyInAnyOrderElementsOf(statements(files, "iam-only"));
  }

  @Test
  void aStatementThatCannotFitIsWrittenWithAWarningThatOnlyTheExportGives() {
    Compiled table = model(1, 200, "WithAMuchLongerName");
    String roles = "roles: {owner: T0.get, clerk: T0.get}";

    Exports.Result result =
        Exports.render(table.model(), table.plan(), new WorkloadFile("w.yaml", roles));

    assertThat(result.files()).containsKey("iam-clerk.json");
    assertThat(result.findings())
        .singleElement()
        .asString()
        .contains("[DL517] iam-clerk.json has 7,");
    assertThat(table.findings(roles)).isEmpty();
  }

  private static Compiled model(int types, int fields, String ending) {
    String type =
        "@Entity @AccessPattern(name = \"byGroup\", by = \"group\") record T#(@Id long id, long group, @Restricted(to = \"owner\") String secret, %s) {}"
            .formatted(each(fields, "String type@Field#" + ending, ", ").replace('@', '#'));
    return Compiled.of(
        "@Table(name = \"wide\", entities = {%s}) interface Wide {} %s"
            .formatted(each(types, "T#.class", ", "), each(types, type, " ")));
  }

  private static String each(int count, String text, String between) {
    return IntStream.range(0, count)
        .mapToObj(i -> text.replace("#", Integer.toString(i)))
        .collect(Collectors.joining(between));
  }

  private static List<JsonElement> statements(Map<String, String> files, String prefix) {
    return files.entrySet().stream()
        .filter(file -> file.getKey().startsWith(prefix))
        .flatMap(
            file ->
                JsonParser.parseString(file.getValue())
                    .getAsJsonObject()
                    .getAsJsonArray("Statement")
                    .asList()
                    .stream())
        .toList();
  }
}
