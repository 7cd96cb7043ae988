package dev.dynaloom.tracker.access;

import static org.springframework.http.HttpStatus.UNAUTHORIZED;

import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.ErrorResponseException;

/** Reads a request's bearer token, and refuses it. */
final class Bearer {
  private static final String SCHEME = "Bearer ";

  private Bearer() {}

  static String token(@Nullable String authorization) {
    if (authorization == null
        || !authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
      throw refusal("Send a key in the header 'Authorization: Bearer <key>'.");
    }
    return authorization.substring(SCHEME.length());
  }

  static ErrorResponseException refusal(String cause) {
    var refusal = new ErrorResponseException(UNAUTHORIZED);
    refusal.setDetail(cause);
    refusal.getHeaders().set(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
    return refusal;
  }
}
