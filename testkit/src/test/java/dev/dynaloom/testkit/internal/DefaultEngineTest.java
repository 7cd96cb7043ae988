package dev.dynaloom.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.regions.Region;

class DefaultEngineTest {
  private final Properties settings = new Properties();

  @Test
  void propertiesNameAnotherEngine() {
    URI running = DefaultEngine.connection().endpoint();
    settings.setProperty(DefaultEngine.ENDPOINT, running.toString());
    settings.setProperty(DefaultEngine.REGION, "eu-west-1");

    Connection connection = DefaultEngine.connect(settings);

    assertThat(connection.endpoint()).isEqualTo(running);
    assertThat(connection.client().serviceClientConfiguration().region())
        .isEqualTo(Region.EU_WEST_1);
    assertThat(connection.client().listTables().tableNames()).isEmpty();
  }

  @Test
  void anEndpointMustBeAUrl() {
    settings.setProperty(DefaultEngine.ENDPOINT, "localhost:8000");

    assertThatThrownBy(() -> DefaultEngine.connect(settings))
        .hasMessageContainingAll("dynaloom.test.endpoint", "http://", "localhost:8000");
  }
}
