package dev.dynaloom.runtime.internal.request;

import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.util.Set;
import java.util.regex.Pattern;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLPeerUnverifiedException;
import software.amazon.awssdk.core.exception.SdkClientException;

/** Knows how the SDK's HTTP clients say that they got no connection, and so sent nothing. */
final class Unsent {
  /** Apache's, in versions 4 and 5. Neither need be on the class path. */
  private static final Set<String> CLASS_NAMES =
      Set.of(
          "ConnectTimeoutException",
          "ConnectionPoolTimeoutException",
          "ConnectionRequestTimeoutException");

  private static final Pattern MESSAGES =
      Pattern.compile(
          String.join(
              "|",
              "Connection refused",
              "[Cc]onnect timed out",
              "Connect to \\S+ (\\[.*] )?(failed|timed out)",
              "connection timed out( after \\d+ ms)?: ",
              "Timeout waiting for connection from pool",
              "Timeout deadline: \\d+",
              "Acquire operation took longer",
              "Too many outstanding acquire operations",
              "Remote host terminated the handshake"));

  /** The system says this of a connect, and also of a connection that dies later. */
  private static final String AMBIGUOUS = "Connection timed out";

  private Unsent() {}

  /** Whether the SDK's last try got no connection. */
  static boolean isShownBy(RuntimeException failure) {
    if (!(failure instanceof SdkClientException)) {
      return false;
    }
    for (Throwable cause = failure.getCause(); cause != null; cause = cause.getCause()) {
      if (cause instanceof ConnectException
          || cause instanceof UnknownHostException
          || cause instanceof NoRouteToHostException
          || cause instanceof SSLHandshakeException
          || cause instanceof SSLPeerUnverifiedException
          || CLASS_NAMES.contains(cause.getClass().getSimpleName())
          || MESSAGES.matcher(String.valueOf(cause.getMessage())).find()) {
        return true;
      }
    }
    return false;
  }

  /** Whether an earlier try got none, of which the SDK keeps only the message. */
  static boolean isToldBy(String earlier, RuntimeException last) {
    return MESSAGES.matcher(earlier).find()
        || (isShownBy(last)
            && !earlier.contains(AMBIGUOUS)
            && earlier.endsWith(": " + ((SdkClientException) last).rawMessage()));
  }
}
