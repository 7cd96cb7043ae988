package dev.dynaloom.samples.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.testsupport.Engine;
import dev.dynaloom.testsupport.EngineTest;
import dev.dynaloom.testsupport.ExportCheckers;
import dev.dynaloom.testsupport.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Parameter;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;

/** The exported infrastructure code of every example. */
@EngineTest
@EnabledIfSystemProperty(named = "dynaloom.outsideTools", matches = "true")
class TemplatesTest {
  private static final String EXAMPLES = "dev.dynaloom.samples.reports.Example#all";

  @Test
  void passCfnLint() throws IOException {
    List<Path> templates =
        Example.all().stream().map(each -> each.folder().resolve("cloudformation.yaml")).toList();

    assertThat(templates).hasSizeGreaterThanOrEqualTo(12);
    assertThat(ExportCheckers.cfnLint(templates)).isEqualTo(new ExportCheckers.Outcome(0, ""));
  }

  @Test
  void fitTheAwsProvidersSchema(@TempDir Path scratch) throws IOException {
    List<Path> configurations =
        Example.all().stream().map(each -> each.folder().resolve("terraform.tf")).toList();

    ExportCheckers.Outcome outcome = ExportCheckers.tofuValidate(configurations, scratch);

    assertThat(outcome.status()).as(outcome.output()).isZero();
  }

  @Test
  void theSchemaRefusesWhatOnlyParses(@TempDir Path folder, @TempDir Path scratch)
      throws IOException {
    String wrong =
        Example.named("feedback").read("terraform.tf").replace("PAY_PER_REQUEST", "ON_DEMAND");
    Path file = Files.writeString(folder.resolve("terraform.tf"), wrong);

    ExportCheckers.Outcome outcome = ExportCheckers.tofuValidate(List.of(file), scratch);

    assertThat(outcome.status()).isNotZero();
    assertThat(outcome.output()).contains("billing_mode", "ON_DEMAND");
  }

  @ParameterizedTest
  @MethodSource(EXAMPLES)
  void parseWithOpenTofu(Example example) {
    ExportCheckers.Outcome outcome =
        ExportCheckers.tofu(example.folder(), "", "fmt", "-check", "-diff", "terraform.tf");

    assertThat(outcome.status()).as(outcome.output()).isZero();
  }

  @ParameterizedTest
  @MethodSource(EXAMPLES)
  void deployTheTableThatCreateTableMakes(Example example, Sandbox created) throws Exception {
    example.open(created).createTable();
    String template = example.read("cloudformation.yaml");
    try (Sandbox deployed = Sandbox.open(Engine.MOTO);
        CloudFormationClient cloudFormation = cloudFormation(deployed)) {
      Parameter name =
          Parameter.builder().parameterKey("TableName").parameterValue(deployed.name()).build();

      cloudFormation.createStack(
          stack -> stack.stackName(deployed.name()).templateBody(template).parameters(name));

      // The template protects the table, and the sandbox deletes it on closing.
      deployed
          .rawClient()
          .updateTable(table -> table.tableName(deployed.name()).deletionProtectionEnabled(false));
      assertThat(shape(deployed)).isEqualTo(shape(created));
    }
  }

  private static CloudFormationClient cloudFormation(Sandbox sandbox) {
    Region region = sandbox.rawClient().serviceClientConfiguration().region();
    return CloudFormationClient.builder()
        .endpointOverride(sandbox.endpoint())
        .region(region)
        .credentialsProvider(
            StaticCredentialsProvider.create(AwsBasicCredentials.create("test", "test")))
        .build();
  }

  private static Map<String, Object> shape(Sandbox sandbox) {
    TableDescription table =
        sandbox.rawClient().describeTable(t -> t.tableName(sandbox.name())).table();
    Map<String, Object> shape = new TreeMap<>();
    shape.put("keys", table.keySchema());
    shape.put("attributes", Set.copyOf(table.attributeDefinitions()));
    shape.put(
        "stream",
        table.streamSpecification() == null ? null : table.streamSpecification().streamViewType());
    table
        .globalSecondaryIndexes()
        .forEach(i -> shape.put("global " + i.indexName(), List.of(i.keySchema(), i.projection())));
    table
        .localSecondaryIndexes()
        .forEach(i -> shape.put("local " + i.indexName(), List.of(i.keySchema(), i.projection())));
    return shape;
  }
}
