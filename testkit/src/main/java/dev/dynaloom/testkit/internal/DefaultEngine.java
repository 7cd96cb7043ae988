package dev.dynaloom.testkit.internal;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Properties;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.regions.Region;

/** The engine that the system properties name, or else moto. */
public final class DefaultEngine {
  static final String ENDPOINT = "dynaloom.test.endpoint";
  static final String STREAMS_ENDPOINT = "dynaloom.test.streamsEndpoint";
  static final String REGION = "dynaloom.test.region";
  static final String PROFILE = "dynaloom.test.profile";

  private static final Once<Connection> CONNECTION =
      new Once<>(() -> connect(System.getProperties()));

  private DefaultEngine() {}

  public static Connection connection() {
    return CONNECTION.get();
  }

  static Connection connect(Properties settings) {
    String endpoint = settings.getProperty(ENDPOINT, "").strip();
    if (endpoint.isEmpty()) {
      return Connection.local(Moto.start());
    }
    String profile = settings.getProperty(PROFILE, "").strip();
    AwsCredentialsProvider credentials =
        profile.isEmpty()
            ? Connection.DUMMY_CREDENTIALS
            : ProfileCredentialsProvider.create(profile);
    return new Connection(
        url(ENDPOINT, endpoint),
        url(STREAMS_ENDPOINT, settings.getProperty(STREAMS_ENDPOINT, endpoint).strip()),
        Region.of(settings.getProperty(REGION, Region.US_EAST_1.id()).strip()),
        credentials);
  }

  private static URI url(String property, String text) {
    String problem =
        property + " must be a URL such as http://127.0.0.1:8000, but is '" + text + "'.";
    try {
      URI url = new URI(text);
      if (!"http".equalsIgnoreCase(url.getScheme()) && !"https".equalsIgnoreCase(url.getScheme())) {
        throw new IllegalStateException(problem);
      }
      return url;
    } catch (URISyntaxException e) {
      throw new IllegalStateException(problem, e);
    }
  }
}
