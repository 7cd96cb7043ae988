package dev.dynaloom.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** No request is sent. */
class AwsTargetTest {
  private static final String LOOPBACK = "http://127.0.0.1:1";

  private final Properties before = (Properties) System.getProperties().clone();
  private final SharedOptions options = new SharedOptions();

  @BeforeEach
  void keepTheMachinesSettingsOut(@TempDir Path folder) throws IOException {
    Path config =
        Files.writeString(
            folder.resolve("config"),
            "[profile ops]\nregion=eu-north-1\naws_access_key_id=ops\naws_secret_access_key=test\n");
    System.setProperty("aws.configFile", config.toString());
    System.setProperty("aws.sharedCredentialsFile", config + ".none");
    System.setProperty("aws.disableEc2Metadata", "true");
    System.setProperty("aws.accessKeyId", "test");
    System.setProperty("aws.secretAccessKey", "test");
    System.setProperty("aws.endpointUrl", LOOPBACK);
  }

  @AfterEach
  void restoreTheProperties() {
    System.setProperties(before);
  }

  @Test
  void itNamesTheEndpointAndRegionThatTheSdksSettingsGive() {
    System.setProperty("aws.region", "us-west-2");

    AwsTarget target = AwsTarget.of(options);

    target.client().close();
    assertThat(target.where()).isEqualTo("in us-west-2 at " + LOOPBACK);
  }

  @Test
  void aProfileGivesItsRegionAndOutranksOtherCredentials() {
    assumeThat(System.getenv("AWS_REGION")).isNull();
    options.profile = "ops";

    AwsTarget target = AwsTarget.of(options);

    try (DynamoDbClient client = target.client()) {
      assertThat(target.where()).isEqualTo("in eu-north-1 at " + LOOPBACK + ", with profile ops");
      assertThat(
              client
                  .serviceClientConfiguration()
                  .credentialsProvider()
                  .resolveIdentity()
                  .join()
                  .accessKeyId())
          .isEqualTo("ops");
    }
  }

  @Test
  void aMissingRegionIsNamed() {
    assumeThat(System.getenv("AWS_REGION")).isNull();

    assertThatThrownBy(() -> AwsTarget.of(options)).hasMessageContaining("Give --region");
  }

  @Test
  void aMalformedSettingIsNamed() {
    options.region = "eu west";
    assertThatThrownBy(() -> AwsTarget.of(options)).hasMessageContaining("--region takes a name");
    options.profile = "opps";
    assertThatThrownBy(() -> AwsTarget.of(options))
        .hasMessageContaining("no profile 'opps'. Did you mean 'ops'?");
    options.endpoint = "localhost:8000";
    assertThatThrownBy(() -> AwsTarget.of(options)).hasMessageContaining("--endpoint takes a URL");
  }
}
