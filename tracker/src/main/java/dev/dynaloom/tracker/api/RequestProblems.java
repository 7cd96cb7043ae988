package dev.dynaloom.tracker.api;

import static java.util.stream.Collectors.joining;
import static org.springframework.http.HttpStatus.BAD_REQUEST;

import java.util.Arrays;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.validation.FieldError;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Names the field at fault, where Spring would only say that a request is invalid. */
@RestControllerAdvice
@Order(0) // Before TableProblems, which would take these by an IllegalArgumentException within.
class RequestProblems extends ResponseEntityExceptionHandler {
  @Override
  protected ResponseEntity<Object> handleMethodArgumentNotValid(
      MethodArgumentNotValidException e,
      HttpHeaders headers,
      HttpStatusCode status,
      WebRequest request) {
    return badRequest(
        e.getFieldErrors().stream().map(RequestProblems::describe).sorted().collect(joining("; ")));
  }

  @Override
  protected ResponseEntity<Object> handleHttpMessageNotReadable(
      HttpMessageNotReadableException e,
      HttpHeaders headers,
      HttpStatusCode status,
      WebRequest request) {
    if (e.getCause() instanceof JacksonException cause && !cause.getPath().isEmpty()) {
      return badRequest(cause.getPath().get(0).getPropertyName() + " " + fault(cause));
    }
    return badRequest("The body must be one JSON object.");
  }

  @ExceptionHandler
  ResponseEntity<Object> handleUndecodable(InvalidParameterException e) {
    return badRequest("The parameters are not URL-encoded UTF-8.");
  }

  private static String describe(FieldError error) {
    return error.getField() + " " + error.getDefaultMessage();
  }

  private static String fault(JacksonException e) {
    if (e instanceof UnrecognizedPropertyException) {
      return "is not a field of this request";
    }
    if (e instanceof MismatchedInputException mismatch
        && mismatch.getTargetType() != null
        && mismatch.getTargetType().isEnum()) {
      return "must be one of " + Arrays.toString(mismatch.getTargetType().getEnumConstants());
    }
    return "has the wrong type";
  }

  private static ResponseEntity<Object> badRequest(String cause) {
    return ResponseEntity.badRequest().body(ProblemDetail.forStatusAndDetail(BAD_REQUEST, cause));
  }
}
