package dev.dynaloom.tracker.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dynaloom.tracker.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.security.MessageDigest;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Keeps {@code /admin}, which works across organisations, for the operator's key. */
@Component
class OperatorAccess implements HandlerInterceptor, WebMvcConfigurer {
  private final byte[] operatorKey;

  OperatorAccess(Settings settings) {
    operatorKey = settings.operatorKey().getBytes(UTF_8);
  }

  @Override
  public void addInterceptors(InterceptorRegistry registry) {
    registry.addInterceptor(this).addPathPatterns("/admin/**");
  }

  @Override
  public boolean preHandle(
      HttpServletRequest request, HttpServletResponse response, Object handler) {
    String token = Bearer.token(request.getHeader(HttpHeaders.AUTHORIZATION));
    if (!MessageDigest.isEqual(token.getBytes(UTF_8), operatorKey)) {
      throw Bearer.refusal("This is not the operator's key.");
    }
    return true;
  }
}
