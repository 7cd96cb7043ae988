package dev.dynaloom.tracker;

import dev.dynaloom.runtime.TableOptions;
import dev.dynaloom.tracker.model.TrackerTable;
import java.net.URI;
import java.util.Base64;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** Opens the table and serves the API. */
@SpringBootApplication(proxyBeanMethods = false)
@EnableConfigurationProperties(Settings.class)
public class TrackerApplication {
  public static void main(String[] args) {
    SpringApplication.run(TrackerApplication.class, args);
  }

  @Bean
  TrackerTable table(DynamoDbClient client, Settings settings) {
    byte[] cursorKey = Base64.getDecoder().decode(settings.cursorKey());
    return TrackerTable.on(
        client, TableOptions.defaults().withTableName(settings.table()).withCursorKey(cursorKey));
  }

  @Bean
  DynamoDbClient client(Settings settings) {
    URI localEngine = settings.localEngine();
    if (localEngine == null) {
      return DynamoDbClient.create();
    }
    return DynamoDbClient.builder()
        .endpointOverride(localEngine)
        .region(Region.US_EAST_1)
        .credentialsProvider(
            StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local")))
        .build();
  }
}
