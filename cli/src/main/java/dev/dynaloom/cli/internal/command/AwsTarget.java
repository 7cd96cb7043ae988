package dev.dynaloom.cli.internal.command;

import dev.dynaloom.cli.internal.shell.CommandFailure;
import dev.dynaloom.processor.internal.diagnostic.Spelling;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Set;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;

/** A client as the options and the SDK's usual settings give it, and where it leads. */
record AwsTarget(DynamoDbClient client, String where) {
  static AwsTarget of(SharedOptions options) {
    DynamoDbClientBuilder builder = DynamoDbClient.builder();
    String profile = options.profile;
    if (options.endpoint != null) {
      builder.endpointOverride(endpoint(options.endpoint));
    }
    if (profile != null) {
      requireProfile(profile);
      // As in the AWS CLI, a profile that is named outranks credentials in the environment.
      builder
          .credentialsProvider(ProfileCredentialsProvider.create(profile))
          .overrideConfiguration(settings -> settings.defaultProfileName(profile));
    }
    Region region = region(options);
    DynamoDbClient client = builder.region(region).build();
    return new AwsTarget(
        client,
        "in "
            + region
            + " at "
            + client
                .serviceClientConfiguration()
                .endpointOverride()
                .map(URI::toString)
                .orElse("AWS")
            + (profile == null ? "" : ", with profile " + profile));
  }

  private static URI endpoint(String text) {
    String refusal = "--endpoint takes a URL such as http://localhost:8000, not '" + text + "'.";
    try {
      URI uri = new URI(text);
      if (uri.getAuthority() == null
          || !("http".equals(uri.getScheme()) || "https".equals(uri.getScheme()))) {
        throw new CommandFailure(refusal);
      }
      return uri;
    } catch (URISyntaxException e) {
      throw new CommandFailure(refusal, e);
    }
  }

  private static void requireProfile(String name) {
    Set<String> known = ProfileFile.defaultProfileFile().profiles().keySet();
    if (!known.contains(name)) {
      throw new CommandFailure(
          "The AWS configuration has no profile '" + name + "'." + Spelling.hint(name, known));
    }
  }

  private static Region region(SharedOptions options) {
    if (options.region != null) {
      if (!options.region.matches("[\\w-]+")) {
        throw new CommandFailure(
            "--region takes a name such as eu-west-1, not '" + options.region + "'.");
      }
      return Region.of(options.region);
    }
    try {
      return DefaultAwsRegionProviderChain.builder()
          .profileName(options.profile)
          .build()
          .getRegion();
    } catch (SdkClientException e) {
      throw new CommandFailure("No region is set. Give --region, or set AWS_REGION.", e);
    }
  }
}
