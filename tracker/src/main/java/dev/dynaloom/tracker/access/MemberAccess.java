package dev.dynaloom.tracker.access;

import dev.dynaloom.tracker.model.ApiKey;
import dev.dynaloom.tracker.model.TrackerTable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives an endpoint its {@link Caller}, by the request's API key. */
@Component
class MemberAccess implements HandlerMethodArgumentResolver, WebMvcConfigurer {
  private final TrackerTable db;

  MemberAccess(TrackerTable db) {
    this.db = db;
  }

  @Override
  public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
    resolvers.add(this);
  }

  @Override
  public boolean supportsParameter(MethodParameter parameter) {
    return parameter.getParameterType() == Caller.class;
  }

  @Override
  public Caller resolveArgument(
      MethodParameter parameter,
      @Nullable ModelAndViewContainer container,
      NativeWebRequest request,
      @Nullable WebDataBinderFactory binders) {
    String secret = Bearer.token(request.getHeader(HttpHeaders.AUTHORIZATION));
    ApiKey key =
        db.apiKey()
            .getByHash(Secrets.hash(secret))
            .orElseThrow(() -> Bearer.refusal("This API key is unknown or revoked."));
    return new Caller(key.org(), key.login(), db.forTenant(key.org()));
  }
}
