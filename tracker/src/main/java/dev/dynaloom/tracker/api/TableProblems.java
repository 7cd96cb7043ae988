package dev.dynaloom.tracker.api;

import static org.springframework.http.HttpStatus.BAD_REQUEST;
import static org.springframework.http.HttpStatus.CONFLICT;
import static org.springframework.http.HttpStatus.GATEWAY_TIMEOUT;
import static org.springframework.http.HttpStatus.NOT_FOUND;
import static org.springframework.http.HttpStatus.SERVICE_UNAVAILABLE;

import dev.dynaloom.runtime.AlreadyExistsException;
import dev.dynaloom.runtime.BackfillIncompleteException;
import dev.dynaloom.runtime.BatchException;
import dev.dynaloom.runtime.CallTimeoutException;
import dev.dynaloom.runtime.ConditionFailedException;
import dev.dynaloom.runtime.ContentionException;
import dev.dynaloom.runtime.DynaloomException;
import dev.dynaloom.runtime.HasEdgesException;
import dev.dynaloom.runtime.InvalidCursorException;
import dev.dynaloom.runtime.MissingTableException;
import dev.dynaloom.runtime.NotFoundException;
import dev.dynaloom.runtime.OutcomeUnknownException;
import dev.dynaloom.runtime.OutdatedCodeException;
import dev.dynaloom.runtime.TooLargeException;
import dev.dynaloom.runtime.UniqueViolationException;
import dev.dynaloom.runtime.VersionConflictException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/**
 * The one place where Dynaloom's exceptions become responses. Those that are not here, such as an
 * unreadable item or a {@code CrossTenantException}, are faults of the service, and stay a 500.
 */
@RestControllerAdvice
class TableProblems {
  private static final Logger LOG = LoggerFactory.getLogger(TableProblems.class);

  /** Dynaloom refuses an id or a value that it cannot store with an IllegalArgumentException. */
  @ExceptionHandler({InvalidCursorException.class, IllegalArgumentException.class})
  ProblemDetail badRequest(RuntimeException e) {
    return ProblemDetail.forStatusAndDetail(BAD_REQUEST, e.getMessage());
  }

  /** Its own message would show the table's keys. */
  @ExceptionHandler(TooLargeException.class)
  ProblemDetail tooLarge() {
    return ProblemDetail.forStatusAndDetail(BAD_REQUEST, "An id in the request is too long.");
  }

  @ExceptionHandler
  ProblemDetail notFound(NotFoundException e) {
    return ProblemDetail.forStatusAndDetail(NOT_FOUND, e.getMessage());
  }

  @ExceptionHandler({
    AlreadyExistsException.class,
    ConditionFailedException.class,
    HasEdgesException.class,
    UniqueViolationException.class,
    VersionConflictException.class
  })
  ProblemDetail conflict(DynaloomException e) {
    return ProblemDetail.forStatusAndDetail(CONFLICT, e.getMessage());
  }

  @ExceptionHandler({
    BackfillIncompleteException.class,
    BatchException.class,
    CallTimeoutException.class,
    ContentionException.class,
    MissingTableException.class,
    OutdatedCodeException.class
  })
  ProblemDetail unavailable(DynaloomException e) {
    LOG.warn("The table could not serve a request", e);
    return ProblemDetail.forStatusAndDetail(SERVICE_UNAVAILABLE, "Try again in a moment.");
  }

  @ExceptionHandler
  ProblemDetail unknown(OutcomeUnknownException e) {
    LOG.warn("The answer to a write was lost", e);
    return ProblemDetail.forStatusAndDetail(
        GATEWAY_TIMEOUT, "The change may have been made. Look before you repeat it.");
  }
}
